#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/puzzle/level.hpp"
#include "gridproof/puzzle/playthrough.hpp"
#include "gridproof/search/best_solution.hpp"

namespace gridproof {

/// Builds a `Level` from the parts of a kind:
///
///     Definition      the level as plain data
///     Rules           `PlayableRules`, constructed from a reference to a definition
///     solve           the tuned solver: (rules, from, budget) -> Outcome. One with vector code
///                     also takes the `Solver`.
///     write_contest   (definition, TextWriter&)
template <class Parts>
class RulesLevel final : public Level {
 public:
  using Definition = typename Parts::Definition;
  using Rules = typename Parts::Rules;

  RulesLevel(std::string name, Definition definition)
      : Level(std::move(name)), definition_(std::move(definition)) {}

  Solution solve(const SolveOptions& options) const override {
    Budget budget(options.limits);
    const Rules rules(definition_);
    const auto from = state_after(rules, options.after);
    const auto outcome = search(rules, from, budget, options.solver);

    Solution solution;
    solution.verdict = outcome.verdict;
    solution.lower_bound = outcome.lower_bound;
    solution.effort = outcome.effort;
    solution.limit = outcome.limit;
    if (has_solution(outcome.verdict)) {
      solution.score = checked_score(rules, from, outcome.moves);
      solution.moves = names_of(rules, outcome.moves);
      if (outcome.verdict == Verdict::optimal) solution.lower_bound = solution.score.length;
    }
    solution.seconds = budget.elapsed().count();
    return solution;
  }

  Replay replay(Moves moves) const override {
    const Rules rules(definition_);
    Playthrough game(rules);
    auto refusal = game.play(moves);
    return {game.status(), game.moves().size(), game.score(), rules.describe(game.state()),
            std::move(refusal)};
  }

  std::vector<std::string> legal_moves(Moves after) const override {
    const Rules rules(definition_);
    return names_of(rules, Playthrough(rules, state_after(rules, after)).legal_moves());
  }

  int lower_bound(Moves after) const override {
    const Rules rules(definition_);
    return lower_bound_of(rules, state_after(rules, after));
  }

  void write_contest(TextWriter& out) const override { Parts::write_contest(definition_, out); }

 private:
  using State = typename Rules::State;

  static auto search(const Rules& rules, const State& from, Budget& budget, Solver solver) {
    if (solver == Solver::generic) return best_solution(rules, from, budget);
    if constexpr (requires { Parts::solve(rules, from, budget, solver); }) {
      return Parts::solve(rules, from, budget, solver);
    } else {
      return Parts::solve(rules, from, budget);
    }
  }

  static State state_after(const Rules& rules, Moves moves) {
    Playthrough game(rules);
    if (const auto refusal = game.play(moves)) {
      throw Unsupported("move " + std::to_string(refusal->number) + ' ' + refusal->reason);
    }
    return game.state();
  }

  static Score checked_score(const Rules& rules, const State& from,
                             const std::vector<typename Rules::Move>& solution) {
    Playthrough game(rules, from);
    for (const auto& move : solution) {
      if (const auto reason = game.try_move(move)) {
        throw std::logic_error("the solver made a move that " + *reason);
      }
    }
    if (!game.won()) throw std::logic_error("the solver's moves do not win");
    return game.score();
  }

  Definition definition_;
};

}  // namespace gridproof
