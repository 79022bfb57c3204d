#include "gridproof/kinds/vexed/kind.hpp"

#include "gridproof/kinds/vexed/designer.hpp"
#include "gridproof/kinds/vexed/vxl_format.hpp"
#include "gridproof/kit/rules_level.hpp"
#include "gridproof/model/pack.hpp"

namespace gridproof::vexed {
namespace {

Origin origin_of(Puzzle level, const VariationRequest& request);

constexpr Parts<Puzzle, Rules> kParts{.read_table = read_table,
                                      .write_table = write_table,
                                      .draw = draw,
                                      .solve = solve,
                                      .explore = explore,
                                      .for_each_removal = for_each_removal,
                                      .painter = &kPainter,
                                      .beyond_contest = beyond_vxl,
                                      .write_contest = write_fields,
                                      .origin = origin_of};

void read(std::string_view text, Pack& pack) {
  const std::vector<std::int64_t> lines = level_lines(text);
  read_vxl(text, [&](std::string title, Puzzle puzzle) {
    pack.first_lines.push_back(lines[pack.levels.size()]);
    pack.levels.push_back(make_level<kParts>(std::move(title), std::move(puzzle)));
  });
}

Origin origin_of(Puzzle level, const VariationRequest& request) {
  return make_origin<Designer, make_level<kParts>>(std::move(level), request);
}

constexpr Generator kGenerator{kGeneratorOptions, make_draft_factory<Designer, make_level<kParts>>};
constexpr TableFormat kTableFormat{{}, kLevelKeys, read_level<kParts>};
constexpr PackFormat kPackFormat{.extension = "vxl",
                                 .write = write_vxl,
                                 .with_better_solutions = with_better_solutions,
                                 .with_board = with_board,
                                 .renumbered = renumbered};

constexpr std::string_view kStarter =
    R"(0;New level;10/1~~~~~~~~1/1~~~~~~~~1/1~~~~~~~~1/1~~~~~~~~1/1~~~~~~~~1/1~~a~a~~~1/10;dG
)";

}  // namespace

extern constinit const Kind kKind{.name = "vexed",
                                  .resembles = resembles,
                                  .read = read,
                                  .table_format = &kTableFormat,
                                  .pack_format = &kPackFormat,
                                  .generator = &kGenerator,
                                  .is_typical_line = is_typical_line,
                                  .split_moves = split_moves,
                                  .starter = kStarter};

}  // namespace gridproof::vexed
