#include "gridproof/kinds/escape/kind.hpp"

#include "gridproof/kinds/escape/contest_format.hpp"
#include "gridproof/kinds/escape/designer.hpp"
#include "gridproof/kit/rules_level.hpp"
#include "gridproof/model/pack.hpp"

namespace gridproof::escape {
namespace {

Origin origin_of(Field level, const VariationRequest& request);

constexpr Parts<Field, Rules> kParts{.read_table = read_table,
                                     .write_table = write_table,
                                     .draw = draw,
                                     .solve = solve,
                                     .for_each_removal = for_each_removal,
                                     .painter = &kPainter,
                                     .beyond_contest = beyond_contest,
                                     .write_contest = write_input,
                                     .origin = origin_of};

void read(std::string_view text, Pack& pack) {
  Scanner in(text);
  for_each_case(in, [&](Field field, int) {
    pack.levels.push_back(make_level<kParts>("", std::move(field)));
  });
}

Origin origin_of(Field level, const VariationRequest& request) {
  return make_origin<Designer, make_level<kParts>>(std::move(level), request);
}

constexpr Generator kGenerator{kGeneratorOptions, make_draft_factory<Designer, make_level<kParts>>};
constexpr TableFormat kTableFormat{kRuleKeys, kLevelKeys, read_level<kParts>};

constexpr std::string_view kStarter = R"(format = 1
kind = "escape"

[[level]]
period = 3
time_limit = 60
board = '''
S . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . G
'''
)";

}  // namespace

extern constinit const Kind kKind{.name = "escape",
                                  .resembles = resembles,
                                  .read = read,
                                  .table_format = &kTableFormat,
                                  .contest = &kContest,
                                  .generator = &kGenerator,
                                  .is_typical_line = is_typical_line,
                                  .starter = kStarter};

}  // namespace gridproof::escape
