#pragma once

#include <cstdint>
#include <new>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/search/budget.hpp"

namespace gridproof {

enum class Verdict : std::uint8_t {
  optimal,     ///< a solution, proved to be a best one
  solved,      ///< a solution, not proved best
  unsolvable,  ///< proved: there is no solution
  unknown,     ///< a limit was reached first
};

constexpr std::string_view word(Verdict verdict) {
  switch (verdict) {
    case Verdict::optimal: return "optimal";
    case Verdict::solved: return "solved";
    case Verdict::unsolvable: return "unsolvable";
    case Verdict::unknown: break;
  }
  return "unknown";
}

constexpr bool has_solution(Verdict verdict) {
  return verdict == Verdict::optimal || verdict == Verdict::solved;
}

template <class Move>
struct Outcome : SearchProgress {
  Verdict verdict = Verdict::unknown;
  std::vector<Move> moves;
  std::optional<Limit> limit;  ///< the one that stopped the search

  void set_solved(std::vector<Move> solution) {
    verdict = Verdict::solved;
    moves = std::move(solution);
    upper_bound = static_cast<int>(moves.size());
  }

  void set_optimal(std::vector<Move> solution) {
    set_solved(std::move(solution));
    verdict = Verdict::optimal;
  }

  /// Whether searching should end, because the answer is good enough or a limit was reached.
  bool is_final(const Budget& budget) const {
    if (lower_bound > budget.longest()) return true;
    return limit || (verdict == Verdict::solved ? budget.takes_any() : verdict != Verdict::unknown);
  }

  /// The same outcome, with `convert` applied to each move.
  template <class Convert>
  auto with_moves(Convert convert) const {
    Outcome<decltype(convert(moves.front()))> converted{*this, verdict, {}, limit};
    for (const Move& move : moves) converted.moves.push_back(convert(move));
    return converted;
  }

  /// Throws `LimitReached` if a limit stopped the search.
  void throw_if_stopped() const {
    if (limit) throw LimitReached(*limit);
  }
};

/// Runs `work`, and returns the limit that stopped it, if one did.
template <class Work>
std::optional<Limit> run_within_limits(Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const LimitReached& reached) {
    return reached.limit();
  } catch (const std::bad_alloc&) {
    return Limit::memory;
  }
}

/// Runs `search(outcome)`. If a limit stops it, the verdict is `unknown`, but the bound and the
/// effort that it had recorded are kept.
template <class Move, class Search>
Outcome<Move> within_limits(Budget& budget, Search search) {
  Outcome<Move> outcome;
  const Budget::Watch watch(budget, outcome);
  outcome.limit = run_within_limits([&] { search(outcome); });
  if (outcome.limit) {
    outcome.verdict = Verdict::unknown;
    outcome.moves.clear();
  }
  return outcome;
}

}  // namespace gridproof
