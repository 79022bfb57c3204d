// What vary promises of its results, checked on the file that it writes.
#include "gridproof/app/vary.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "gridproof/tools/vary/shortlist.hpp"
#include "support/games.hpp"

namespace gridproof::test {
namespace {

using testing::Each;
using testing::HasSubstr;

const SmallGame kPushing{"[ > Player | a ] -> [ > Player | > a ]",
                         "####### #.....# #p.a.t# #.....# #######", "all t on a", "",
                         "@ = a and t"};

/// A search of fixed work, and the levels as they are read back from its file.
struct Varied {
  Varied(const std::string& text, const VariationRequest& request, int threads = 1)
      : source(app::open_document("source", decode_text(source_of(text)))),
        found(app::vary(source, 0, request, {.threads = threads, .states = 60'000})),
        file(found.levels.empty() ? "" : app::text_of(source, 0, found.levels).text),
        pack(load(file)) {}

  std::vector<std::string> rows_of(std::size_t index) const {
    const std::string board = pack.levels.at(index)->outline().board;
    const auto rows = split_words(board);
    return {rows.begin(), rows.end()};
  }

  app::Document source;
  Variations found;
  std::string file;
  Pack pack;
};

std::string refusal_to_vary(const std::string& text, const VariationRequest& request) {
  try {
    const Varied varied(text, request);
  } catch (const Unsupported& refusal) {
    return refusal.what();
  } catch (const InputError& mistake) {
    return mistake.located_in("changes");
  }
  return "none";
}

std::vector<Cell> cells_holding(std::string_view symbols, const std::vector<std::string>& rows) {
  std::vector<Cell> cells;
  for_each_cell({static_cast<int>(rows.size()), static_cast<int>(rows[0].size())}, [&](Cell cell) {
    if (symbols.find(rows[cell.row][cell.col]) != std::string_view::npos) cells.push_back(cell);
  });
  return cells;
}

class VaryEachFormat : public testing::TestWithParam<const char*> {};

TEST_P(VaryEachFormat, WritesLevelsWithTheParThatItClaims) {
  const Varied varied(contents_of(std::string("examples/") + GetParam()), {});
  ASSERT_FALSE(varied.pack.error) << varied.file;
  ASSERT_EQ(varied.pack.levels.size(), varied.found.levels.size());
  EXPECT_EQ(varied.pack.kind, varied.source.pack.kind);
  EXPECT_TRUE(std::ranges::is_sorted(varied.found.levels, std::greater(), &VariedLevel::par));
  std::set<std::string> boards{varied.source.level(0).outline().board};
  for (std::size_t index = 0; const VariedLevel& claim : varied.found.levels) {
    const Level& level = *varied.pack.levels[index++];
    EXPECT_TRUE(boards.insert(level.outline().board).second);
    const Solution best = level.solve({});
    if (level.has_moves()) {
      EXPECT_EQ(best.verdict, Verdict::optimal);
      EXPECT_EQ(best.score.length, claim.par);
      EXPECT_EQ(level.replay(claim.moves).status, Status::won);
    } else {
      EXPECT_EQ(best.score.figures.at(1).value - best.score.figures.at(0).value, claim.par);
    }
  }
  EXPECT_GT(varied.found.levels.front().par, varied.found.original.value_or(VariedLevel()).par);
}

INSTANTIATE_TEST_SUITE_P(Examples, VaryEachFormat,
                         testing::Values("abbott.toml", "contest/abbott.in", "escape.toml",
                                         "contest/escape.in", "mayan.toml", "three-pieces.toml",
                                         "road-to-1600.toml", "vexed.vxl", "sokoban.xsb",
                                         "vault.txt", "lantern-keeper.txt"));

TEST(Vary, TheSameSeedAndStatesGiveTheSameLevelsOnAnyThreads) {
  VariationRequest request;
  const std::string once = Varied(kPushing.text(), request).file;
  EXPECT_EQ(Varied(kPushing.text(), request, 3).file, once);
  request.seed = 1;
  EXPECT_NE(Varied(kPushing.text(), request).file, once);
}

TEST(Vary, KeepsTheFrameTheOutsideAndTheLockedCells) {
  SmallGame game = kPushing;
  game.levels = "..###### ..#....# ###....# #p.a..t# #......# ########";
  VariationRequest request;
  request.locked = {{{4, 1}, {4, 3}}, {{3, 6}, {3, 6}}};
  const Varied varied(game.text(), request);
  ASSERT_FALSE(varied.found.levels.empty());
  for (std::size_t index = 0; index < varied.pack.levels.size(); ++index) {
    EXPECT_THAT(
        varied.rows_of(index),
        testing::ElementsAre("..######", testing::MatchesRegex("\\.\\.#....#"),
                             testing::MatchesRegex("###....#"), testing::MatchesRegex("#.....t#"),
                             testing::MatchesRegex("#\\.\\.\\....#"), "########"));
    EXPECT_EQ(cells_holding("p", varied.rows_of(index)).size(), 1);
  }
}

TEST(Vary, UsesOnlyWhatTheLevelHasAndChangesOnlyWhatIsNamed) {
  const Varied freely(kPushing.text(), {});
  for (std::size_t index = 0; index < freely.pack.levels.size(); ++index)
    EXPECT_THAT(freely.rows_of(index), Each(testing::MatchesRegex("[#.pat@]*")));

  VariationRequest request;
  request.changeable = {"WALL"};
  SmallGame game = kPushing;
  game.levels = "####### #....p# #.....# #.a..t# #.....# #######";
  const Varied varied(game.text(), request);
  ASSERT_FALSE(varied.found.levels.empty());
  for (std::size_t index = 0; index < varied.pack.levels.size(); ++index) {
    EXPECT_THAT(cells_holding("pat@", varied.rows_of(index)),
                testing::ElementsAre(Cell{1, 5}, Cell{3, 2}, Cell{3, 5}));
  }
}

TEST(Vary, MeetsALengthAndHasOneShortestSolutionIfAsked) {
  VariationRequest request;
  request.length = {9, 11};
  request.is_unique = true;
  const Varied varied(kPushing.text(), request);
  ASSERT_GE(varied.pack.levels.size(), 2);
  for (const auto& level : varied.pack.levels) {
    const Analysis analysis = analyse(*level);
    EXPECT_EQ(request.length.miss(analysis.best.score.length), 0);
    EXPECT_EQ(analysis.optimal_solutions.value, "1");
  }
}

TEST(Vary, ATidyLevelHasNoUselessObject) {
  SmallGame game = kPushing;
  game.levels = "####### #c...d# #p.a.t# #....c# #######";
  VariationRequest request;
  request.is_tidy = true;
  const Varied varied(game.text(), request);
  ASSERT_FALSE(varied.found.levels.empty());
  for (const auto& level : varied.pack.levels) {
    const Analysis analysis = analyse(*level, {.limits = {}, .wants_needs = true});
    for (const Need& need : analysis.needs.value_or(std::vector<Need>(1)))
      EXPECT_THAT(need.effect,
                  testing::Not(testing::AnyOf(Need::Effect::none, Need::Effect::unknown)))
          << need.element;
  }
}

TEST(Vary, ObjectsThatShareASymbolCanBeTakenOutTogether) {
  SmallGame game = kPushing;
  game.levels = "####### #..@..# #p.a.t# #######";
  Budget budget;
  Random random(0);
  const Origin origin = level_of(game.text())->variable().origin({}, game.text(), budget);
  const DraftPtr draft = origin.factory.first_draft(random);
  std::vector<std::string> boards;
  for (const Draft::Remover& remover : draft->removers()) {
    if (const DraftPtr less = remover(*draft)) boards.push_back(less->level({})->outline().board);
  }
  EXPECT_THAT(boards, testing::Contains("#######\n#.....#\n#p.a.t#\n#######\n"));
}

TEST(Vary, ChangesThatDoNothingAreUndone) {
  SmallGame game = kPushing;
  game.levels = "####### #.....# #p.a.t# #.....# ####### ####### ####### #######";
  VariationRequest request;
  request.locked = {{{4, 0}, {4, 6}}};
  const Varied varied(game.text(), request);
  ASSERT_FALSE(varied.found.levels.empty());
  for (std::size_t index = 0; index < varied.pack.levels.size(); ++index) {
    const std::vector<std::string> rows = varied.rows_of(index);
    if (cells_holding("p", rows).at(0).row > 4) continue;
    EXPECT_THAT(std::vector(rows.begin() + 4, rows.end()), Each("#######")) << varied.file;
  }
}

TEST(Vary, TheResultsComeFromBothRankings) {
  Shortlist list(2, {5, 7});
  const auto level = level_of(kPushing.text());
  Budget budget;
  Random random(0);
  const Origin origin = level->variable().origin({}, kPushing.text(), budget);
  for (const auto& [par, actions] : {std::pair(40, 0), {39, 1}, {20, 9}, {21, 8}}) {
    list.offer({.draft = origin.factory.first_draft(random),
                .miss = 0,
                .par = par,
                .moves = {},
                .actions = actions,
                .spots = {}});
  }
  EXPECT_THAT(list.finalists(), testing::ElementsAre(testing::Field(&Candidate::par, 40),
                                                     testing::Field(&Candidate::par, 20)));
}

TEST(Vary, NoSolutionAvoidsARuleThatMustBeUsed) {
  VariationRequest request;
  request.needed_rules = {98};
  const Varied varied(replaced(contents_of("examples/vault.txt"), "#_.....###", "#....._###"),
                      request);
  ASSERT_FALSE(varied.found.levels.empty());
  for (const auto& level : varied.pack.levels)
    EXPECT_EQ(level->scripted().avoiding_rule(98)->solve({}).verdict, Verdict::unsolvable);
}

TEST(Vary, CountsTheKeysThatDoMoreThanWalk) {
  const Varied varied(kPushing.text(), {});
  EXPECT_EQ(varied.found.original.value_or(VariedLevel()).actions, 2);
  for (const VariedLevel& variation : varied.found.levels) {
    const auto crates_after = [&](std::size_t moves) {
      const auto cells = variation.level->replay(Moves(variation.moves).first(moves))
                             .cells.value_or(Grid<MoveList>());
      std::vector<bool> has_crate;
      for (const auto& names : cells.cells())
        has_crate.push_back(std::ranges::count(names, "a") > 0);
      return has_crate;
    };
    int pushes = 0;
    for (std::size_t move = 0; move < variation.moves.size(); ++move)
      pushes += crates_after(move) != crates_after(move + 1) ? 1 : 0;
    EXPECT_EQ(variation.actions, pushes);
  }
}

TEST(Vary, WritesTheSymbolsAsTheGamesMapsDo) {
  SmallGame game = kPushing;
  game.levels = "####### #.....# #P.A.t# #.....# #######";
  const std::string file = Varied(game.text(), {}).file;
  const std::string levels = file.substr(file.find("LEVELS"));
  EXPECT_THAT(levels, testing::ContainsRegex("\n#[^\n]*P"));
  EXPECT_THAT(levels, testing::Not(testing::ContainsRegex("\n#[^\n]*[paT]")));
}

TEST(Vary, MendsAnUnsolvableLevel) {
  SmallGame game = kPushing;
  game.levels = "####### #a....# #p...t# #.....# #######";
  const Varied varied(game.text(), {});
  EXPECT_FALSE(varied.found.original);
  ASSERT_FALSE(varied.found.levels.empty());
  EXPECT_EQ(varied.pack.levels.front()->solve({}).verdict, Verdict::optimal);
}

TEST(Vary, RefusesWhatMakesNoSense) {
  const auto refusal = [](const std::string& text, auto change) {
    VariationRequest request;
    change(request);
    return refusal_to_vary(text, request);
  };
  const std::string game = kPushing.text();
  const std::string maze = contents_of("examples/abbott.toml");
  EXPECT_THAT(refusal(game, [](auto& to) { to.locked = {{{0, 0}, {4, 6}}}; }),
              HasSubstr("no change to this level"));
  EXPECT_THAT(refusal(game, [](auto& to) { to.locked = {{{0, 0}, {5, 6}}}; }),
              HasSubstr("6,7 cannot be locked"));
  EXPECT_THAT(refusal(game, [](auto& to) { to.changeable = {"boulder"}; }),
              HasSubstr("\"boulder\" cannot"));
  EXPECT_THAT(refusal(game, [](auto& to) { to.needed_rules = {1}; }),
              HasSubstr("line 1 holds no rule"));
  EXPECT_THAT(refusal(maze, [](auto& to) { to.changeable = {"crate"}; }),
              HasSubstr("expected sign, wall"));
  EXPECT_THAT(refusal(maze, [](auto& to) { to.change_rules = "[] -> []"; }),
              HasSubstr("only a PuzzleScript"));
}

/// The first level of a text, as the search would see it.
struct Appraised {
  explicit Appraised(const std::string& rows, const std::string& moves, std::vector<Spot> actions) {
    SmallGame game = kPushing;
    game.levels = rows;
    Budget budget;
    Random random(0);
    origin = level_of(game.text())->variable().origin({}, game.text(), budget);
    candidate.draft = origin.factory.first_draft(random);
    candidate.moves = moves_of(moves);
    candidate.par = static_cast<int>(candidate.moves.size());
    candidate.spots = std::move(actions);
    std::ranges::sort(candidate.spots);
  }

  Origin origin;
  Candidate candidate;
};

TEST(Vary, AMirrorImageOrAnIdleWallMakesNoNewPuzzle) {
  using enum Heading;
  const Appraised level("####### #.....# #p.a.t# #.....# #######", "R R R",
                        {{{2, 2}, east}, {{2, 3}, east}});
  const Appraised walled("####### #.#...# #p.a.t# #.....# #######", "R R R", {});
  const Appraised both("####### #.....# #t.a.p# #..#..# #######", "L L L",
                       {{{2, 4}, west}, {{2, 3}, west}});
  const Appraised other("####### #..a.t# #p....# #.....# #######", "U R R R",
                        {{{1, 2}, east}, {{1, 3}, east}});
  EXPECT_TRUE(are_alike(level.candidate, walled.candidate, {5, 7}));
  EXPECT_TRUE(are_alike(level.candidate, both.candidate, {5, 7}));
  EXPECT_FALSE(are_alike(level.candidate, other.candidate, {5, 7}));
}

/// The maps that one change makes of a level of one row, with how often each came in 400 tries.
std::map<std::string, int> outcomes_of(const std::string& changes, const std::string& row,
                                       std::vector<Rectangle> locked = {}) {
  SmallGame game = kPushing;
  game.levels =
      "#" + std::string(row.size(), '#') + "# #" + row + "# #" + std::string(row.size(), '#') + "#";
  VariationRequest request;
  request.change_rules = changes;
  request.locked = std::move(locked);
  Budget budget;
  const Origin origin = level_of(game.text())->variable().origin(request, game.text(), budget);
  Random random(1);
  std::map<std::string, int> counts;
  for (int tries = 0; tries < 400; ++tries) {
    const DraftPtr draft = origin.factory.first_draft(random)->edited(random);
    ++counts[draft ? draft->level({})->outline().board.substr(row.size() + 4, row.size()) : row];
  }
  return counts;
}

auto about(const char* row, int times) {
  return testing::Pair(row, testing::AllOf(testing::Gt(times - 40), testing::Lt(times + 40)));
}

TEST(ChangeRules, ChooseMakesThatManyDrawsEachAtOneRandomMatch) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(outcomes_of("choose 1 [ a ] -> [ b ]", "paa"),
              UnorderedElementsAre(about("pab", 200), about("pba", 200)));
  EXPECT_THAT(outcomes_of("choose 2 [ a ] -> [ b ]", "paaa"),
              UnorderedElementsAre(about("pabb", 133), about("pbab", 133), about("pbba", 133)));
  EXPECT_THAT(outcomes_of("choose 1 [ a | no Wall no Player ] -> [ | a ]", "p.a."),
              UnorderedElementsAre(about("pa..", 200), about("p..a", 200)));
  EXPECT_THAT(outcomes_of("choose 1 [ a ] [ t ] -> [ ] [ ]", "patt"),
              UnorderedElementsAre(about("p..t", 200), about("p.t.", 200)));
  EXPECT_THAT(outcomes_of("choose 1 right [ Player | ... | a ] -> [ a | ... | Player ]", "pa.a"),
              UnorderedElementsAre(about("ap.a", 200), about("aa.p", 200)));
}

TEST(ChangeRules, OrJoinsAGroupAndOptionIsAProbability) {
  using testing::UnorderedElementsAre;
  EXPECT_THAT(outcomes_of("choose 1 [ a ] -> [ b ]\nor [ a ] -> [ Wall ]", "pa"),
              UnorderedElementsAre(about("pb", 200), about("p#", 200)));
  EXPECT_THAT(outcomes_of("option 0.25 [ a ] -> [ b ]", "pa"),
              UnorderedElementsAre(about("pb", 100), about("pa", 300)));
  EXPECT_THAT(
      outcomes_of("CHOOSE 1 OPTION 0.5 [ a ] -> [ b ] (half)\nOR option 0 [ a ] -> [ ]", "pa"),
      UnorderedElementsAre(about("pb", 100), about("pa", 300)));
}

TEST(ChangeRules, APlainRuleAppliesEverywhereButNotToFixedCellsNorBeyondTheLegend) {
  using testing::ElementsAre;
  using testing::Pair;
  EXPECT_THAT(outcomes_of("[ a ] -> [ b ]\n[ Wall ] -> [ ]", "pa#a"),
              ElementsAre(Pair("pb.b", 400)));
  EXPECT_THAT(outcomes_of("choose 9 [ a ] -> [ b ]", "paaa", {{{1, 3}, {1, 3}}}),
              ElementsAre(Pair("pbab", 400)));
  EXPECT_THAT(outcomes_of("[ a ] -> [ a d ]", "pa"), ElementsAre(Pair("pa", 400)));
}

TEST(ChangeRules, AMistakeIsAnErrorWithItsPlace) {
  const auto refusal = [](const char* changes) {
    VariationRequest request;
    request.change_rules = changes;
    return refusal_to_vary(kPushing.text(), request);
  };
  EXPECT_EQ(refusal("\nchoose 2 [ crat ] -> [ ]"), "changes:2:12: \"crat\" is not defined");
  EXPECT_THAT(refusal("choose [ a ] -> [ ]"), HasSubstr("1:8: unexpected \"[\" after choose"));
  EXPECT_THAT(refusal("option 1.5 [ a ] -> [ ]"),
              HasSubstr("1:8: unexpected \"1.5\" after option"));
  EXPECT_THAT(refusal("or [ a ] -> [ ]"), HasSubstr("1:1: there is no earlier rule"));
  EXPECT_THAT(refusal("[ a ] -> [ > a ]"), HasSubstr("a change has no movement"));
  EXPECT_THAT(refusal("[ a ] -> win"), HasSubstr("a change has no commands"));
  EXPECT_THAT(refusal("(nothing)"), HasSubstr("there is no rule"));
}

}  // namespace
}  // namespace gridproof::test
