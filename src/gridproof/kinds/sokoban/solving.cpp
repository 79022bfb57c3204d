#include "gridproof/kinds/sokoban/kind.hpp"
#include "gridproof/kinds/sokoban/solve/solver.hpp"
#include "gridproof/search/algorithms/cheapest_first.hpp"

namespace gridproof::sokoban {
namespace {

/// The plain rules, in which pushes count first and moves break ties.
struct RulesByPushes : Rules {
  explicit RulesByPushes(const Rules& rules) : Rules(rules) {}
  static Cost cost(Move move) { return {move.pushes ? 1 : 0, 1}; }
};

/// The same moves, each marked as a walk or a push.
std::vector<Move> moves_for(const Rules& rules, const Rules::State& from, const Steps& steps) {
  Playthrough game(rules, from);
  for (const Heading heading : steps) {
    if (const auto reason = game.try_move({heading}))
      throw std::logic_error("the solver made a move that " + *reason);
  }
  return game.moves();
}

/// The solutions that win from here, of those in the file and the one that the budget knows of.
std::vector<Steps> known_solutions(const Rules& rules, const Rules::State& from,
                                   const Budget& budget) {
  std::vector<Steps> known;
  const auto try_solution = [&](Moves names) {
    Playthrough game(rules, from);
    game.play(names);
    if (!game.won()) return;
    Steps& steps = known.emplace_back();
    for (const Move move : game.moves()) steps.push_back(move.heading);
  };
  try_solution(budget.known_solution());
  for (const MoveList& stored : rules.puzzle().stored_solutions) try_solution(stored);
  return known;
}

Outcome<Move> solve_for(Metric metric, const Rules& rules, const Rules::State& from,
                        Budget& budget) {
  const Board board = rules.board_at(from);
  Task task{board, metric, known_solutions(rules, from, budget)};
  if (budget.has_audience()) {
    task.on_better = [&](const Steps& steps) {
      budget.announce(names_of(rules, moves_for(rules, from, steps)));
    };
  }
  Outcome<Heading> found = solve(task, budget);
  // A limit may have stopped the solver before it had even looked at them.
  if (found.verdict == Verdict::unknown && !task.known.empty())
    found.set_solved(task.known.front());
  return {found, found.verdict, moves_for(rules, from, found.moves), found.limit};
}

}  // namespace

Outcome<Move> solve_for_moves(const Rules& rules, const Rules::State& from, Budget& budget,
                              Solver) {
  return solve_for(Metric::moves, rules, from, budget);
}

Outcome<Move> solve_for_pushes(const Rules& rules, const Rules::State& from, Budget& budget,
                               Solver solver) {
  if (solver == Solver::generic) return cheapest_first(RulesByPushes(rules), from, budget);
  return solve_for(Metric::pushes, rules, from, budget);
}

}  // namespace gridproof::sokoban
