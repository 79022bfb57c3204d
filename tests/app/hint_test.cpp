#include "gridproof/tools/solve/hint.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gridproof/api/responder.hpp"
#include "support/games.hpp"
#include "support/json_lines.hpp"

namespace gridproof::test {
namespace {

/// Real time keeps its solutions from being proved. The first moves of fresh ones go round in a
/// circle from the eighth on.
std::string unprovable_game() {
  return SmallGame{
      "[ > Player | a ] -> [ > Player | > a ];[ stationary Player ] [ c ] -> [ Player ] [ d ];"
      "[ > Player ] [ d ] -> [ > Player ] [ c ]",
      "....c#. #.#.... p.....# ##a.... .at.... t......", "all t on a",
      "realtime_interval 1;noaction"}
      .text();
}

/// Plays the first move of each piece of advice, and returns how many moves each had.
template <class Advise>
std::vector<std::size_t> follow(std::vector<std::string> played, Advise advise) {
  constexpr std::size_t kMostMoves = 150;
  std::vector<std::size_t> lengths;
  while (played.size() < kMostMoves) {
    const std::vector<std::string> moves = advise(played);
    if (moves.empty()) break;
    lengths.push_back(moves.size());
    played.push_back(moves.front());
  }
  EXPECT_EQ(level_of(unprovable_game())->replay(played).status, Status::won);
  return lengths;
}

bool is_falling(const std::vector<std::size_t>& lengths) {
  return std::ranges::adjacent_find(lengths, std::less_equal()) == lengths.end();
}

TEST(Hints, WithNoMemoryTheyKeepToOneSolutionFromTheStart) {
  const auto level = level_of(unprovable_game());
  EXPECT_TRUE(is_falling(follow({}, [&](Moves played) {
    return hint(*level, {{.takes_any = true}, Solver::tuned, played}).moves;
  })));
}

TEST(Hints, WithNoMemoryTheyWinAfterMovesOfOnesOwn) {
  const std::string game = unprovable_game();
  follow(moves_of("R L tick"), [&](Moves played) {
    std::string after;
    for (const std::string& move : played) after += move + ' ';
    const Result result = run({"solve", "-", "--any", "--json", "--after", after}, game);
    return objects_in(result).at(0)["moves"].get<std::vector<std::string>>();
  });
}

TEST(Hints, ThroughTheApiEachIsShorterThanTheLast) {
  api::Responder responder;
  std::vector<std::string> plan;
  EXPECT_TRUE(is_falling(follow(moves_of("R L"), [&](const std::vector<std::string>& played) {
    const json request{{"ask", "advise"}, {"moves", played}, {"plan", plan}};
    auto moves = json::parse(responder.respond(request.dump(), unprovable_game()))["moves"]
                     .get<std::vector<std::string>>();
    plan = played;
    plan.insert(plan.end(), moves.begin(), moves.end());
    return moves;
  })));
}

TEST(Hints, APlanIsOnlyAsGoodAsItsMoves) {
  const auto level = level_of(SmallGame{"", "p..t", "some Player on t"}.text());
  Position position = level->start({.is_strict = true});
  position.play(moves_of("R"));
  const auto advice = [&](const std::string& plan, const Limits& limits) {
    return hint(position, limits, {moves_of(plan)});
  };
  const Limits hopeless{.memory = 1};
  EXPECT_EQ(advice("R L R R R", hopeless).moves, moves_of("L R R R"));
  EXPECT_EQ(advice("R L R R R", hopeless).score.length, 4);
  EXPECT_EQ(advice("R L R R R", {}).moves, moves_of("R R"));
  for (const char* useless : {"R L", "L R R R", "R tick R R"})
    EXPECT_EQ(advice(useless, hopeless).verdict, Verdict::unknown) << useless;
}

/// Finds a solution in its first search, and runs out of time in all later ones.
class TiringLevel final : public Level {
 public:
  explicit TiringLevel(const Level& level) : Level("", level.abilities()), level_(level) {}

  Solution solve(const SolveOptions& options) const override {
    Solution solution = std::exchange(is_tired_, true) ? Solution() : level_.solve(options);
    if (has_solution(solution.verdict)) solution.verdict = Verdict::solved;
    return solution;
  }
  Scene draw(const Solution& shown, View view) const override { return level_.draw(shown, view); }

 private:
  const Level& level_;
  mutable bool is_tired_ = false;
};

TEST(Hints, ASolutionIsKeptWhenLaterSearchesFindNone) {
  const auto level = level_of(SmallGame{"", "p..t", "some Player on t"}.text());
  const MoveList played{"R"};
  EXPECT_EQ(hint(TiringLevel(*level), {{}, Solver::tuned, played}).moves, moves_of("R R"));
}

TEST(Hints, InPlayTheyLeadToAWin) {
  const Scratch scratch;
  Terminal terminal({"play", scratch.write("game.txt", unprovable_game()), "--ascii"});
  for (int move = 0; terminal.output().find("with 1 move to go") == std::string::npos; ++move) {
    ASSERT_LT(move, 60);
    ASSERT_TRUE(terminal.shows(move == 1 ? "1 move:" : std::to_string(move) + " moves:"));
    terminal.type("h");
    ASSERT_TRUE(terminal.shows("to go."));
    terminal.type("h");
  }
  EXPECT_TRUE(terminal.shows("Solved in"));
}

}  // namespace
}  // namespace gridproof::test
