#include "gridproof/kinds/vexed/kind.hpp"

#include "gridproof/kinds/vexed/designer.hpp"
#include "gridproof/kinds/vexed/draw.hpp"
#include "gridproof/kinds/vexed/painter.hpp"
#include "gridproof/kinds/vexed/removals.hpp"
#include "gridproof/kinds/vexed/solver.hpp"
#include "gridproof/kinds/vexed/table_format.hpp"
#include "gridproof/kinds/vexed/vxl_format.hpp"
#include "gridproof/puzzle/pack.hpp"
#include "gridproof/puzzle/rules_level.hpp"

namespace gridproof::vexed {
namespace {

constexpr Parts<Puzzle, Rules> kParts{
    solve, draw, write_table, beyond_vxl, write_fields, for_each_removal, explore, &kPainter};

std::unique_ptr<const Level> level_of(std::string name, Puzzle puzzle) {
  return make_level(kParts, std::move(name), std::move(puzzle));
}

void read(std::string_view text, Pack& pack) {
  const std::vector<std::int64_t> lines = level_lines(text);
  read_vxl(text, [&](std::string title, Puzzle puzzle) {
    pack.first_lines.push_back(lines[pack.levels.size()]);
    pack.levels.push_back(make_level(kParts, std::move(title), std::move(puzzle)));
  });
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(kParts, std::move(name), read_table(settings));
}

constexpr Generator kGenerator{kOrderOptions, open_workshop<Designer, level_of>};
constexpr TableFormat kTableFormat{{}, kLevelKeys, read_level};
constexpr PackFormat kPackFormat{"vxl", write_vxl, with_better_solutions};

}  // namespace

constinit const Kind kKind{"vexed", resembles,    read,       &kTableFormat,
                           nullptr, &kPackFormat, &kGenerator};

}  // namespace gridproof::vexed
