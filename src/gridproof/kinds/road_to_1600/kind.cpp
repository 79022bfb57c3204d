#include "gridproof/kinds/road_to_1600/kind.hpp"

#include "gridproof/kinds/road_to_1600/contest_format.hpp"
#include "gridproof/kinds/road_to_1600/designer.hpp"
#include "gridproof/kinds/road_to_1600/duel_level.hpp"
#include "gridproof/model/pack.hpp"

namespace gridproof::road_to_1600 {
namespace {

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  const int side = read_input(in);
  Duel duel;
  duel.size = {side, side};
  pack.levels.push_back(make_level("", std::move(duel)));
}

std::unique_ptr<const Level> read_level(std::string name, const LevelSettings& settings) {
  return make_level(std::move(name), read_table(settings));
}

constexpr Generator kGenerator{kGeneratorOptions, make_draft_factory<Designer, make_level>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level};

constexpr std::string_view kStarter = R"(format = 1
kind = "road-to-1600"

[[level]]
board = '''
1 2 3
4 5 6
7 8 9
'''
)";

}  // namespace

extern constinit const Kind kKind{.name = "road-to-1600",
                                  .resembles = resembles,
                                  .read = read,
                                  .table_format = &kTableFormat,
                                  .contest = &kContest,
                                  .generator = &kGenerator,
                                  .starter = kStarter};

}  // namespace gridproof::road_to_1600
