#include "gridproof/kinds/sokoban/kind.hpp"

#include "gridproof/kinds/sokoban/designer.hpp"
#include "gridproof/kinds/sokoban/notation.hpp"
#include "gridproof/kinds/sokoban/pack_format.hpp"
#include "gridproof/kinds/sokoban/pack_reader.hpp"
#include "gridproof/kit/rules_level.hpp"
#include "gridproof/model/pack.hpp"

namespace gridproof::sokoban {
namespace {

std::vector<std::string> beyond_pack(const Puzzle&) { return {}; }

Origin origin_of(Puzzle level, const VariationRequest& request);

constexpr Parts<Puzzle, Rules> kParts{.read_table = read_table,
                                      .write_table = write_table,
                                      .draw = draw,
                                      .solve = solve_for_moves,
                                      .for_each_removal = for_each_removal,
                                      .painter = &kPainter,
                                      .beyond_contest = beyond_pack,
                                      .write_contest = write_level,
                                      .solve_for_pushes = solve_for_pushes,
                                      .origin = origin_of};

void read(std::string_view text, Pack& pack) {
  PackContents contents = is_xml(text) ? read_xml_pack(text) : read_text_pack(text);
  if (contents.entries.empty())
    throw InputError({}, "the file holds no board, expected rows of # @ $ and .");
  pack.remarks = std::move(contents.warnings);
  for (PackEntry& entry : contents.entries) {
    std::string name = entry.puzzle.name;
    pack.first_lines.push_back(entry.line);
    pack.levels.push_back(make_level<kParts>(std::move(name), std::move(entry.puzzle)));
  }
}

std::unique_ptr<const Level> level_of(std::string name, Sketch sketch) {
  return make_level<kParts>(std::move(name), std::move(sketch.puzzle));
}

Origin origin_of(Puzzle level, const VariationRequest& request) {
  // What the file says of the level does not hold for its variations.
  Sketch sketch;
  sketch.puzzle.board = std::move(level.board);
  return make_origin<Designer, level_of>(std::move(sketch), request);
}

constexpr Generator kGenerator{kGeneratorOptions, make_draft_factory<Designer, level_of>};
constexpr TableFormat kTableFormat{{}, kLevelKeys, read_level<kParts>};
constexpr PackFormat kPackFormat{.extension = "xsb",
                                 .write = write_pack,
                                 .with_better_solutions = with_better_solutions,
                                 .with_board = with_board,
                                 .can_revise = [](std::string_view text) { return !is_xml(text); },
                                 .has_one_solution = false};

constexpr std::string_view kStarter = R"(########
#      #
#      #
# @$ . #
#      #
#      #
########
)";

}  // namespace

extern constinit const Kind kKind{.name = "sokoban",
                                  .resembles = resembles,
                                  .read = read,
                                  .table_format = &kTableFormat,
                                  .pack_format = &kPackFormat,
                                  .generator = &kGenerator,
                                  .split_moves = split_moves,
                                  .counts_pushes = true,
                                  .starter = kStarter};

}  // namespace gridproof::sokoban
