#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/model/metric.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof {

/// Moves are stored and passed around by their names, such as "R" or "2,1L".
using MoveList = std::vector<std::string>;
using Moves = std::span<const std::string>;

/// A request that makes no sense for this level, such as moves for a construction.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Which program searches. All three give the same verdicts and costs.
enum class Solver : std::uint8_t {
  tuned,     ///< the kind's own solver, with the widest vectors that the processor has
  portable,  ///< the same, with only the instructions that every processor has
  generic,   ///< the plain rules on the search engine
};

inline constexpr std::array<std::string_view, 3> kSolverNames{"tuned", "portable", "generic"};

/// The seed of the random numbers, in kinds whose rules have any.
inline constexpr std::string_view kDefaultSeed = "0";

struct SolveOptions {
  Limits limits;
  Solver solver = Solver::tuned;
  /// Solve from the position after these moves, which must be legal.
  Moves after;
  std::string seed{kDefaultSeed};
  /// A kind that does not count pushes ignores this.
  Metric metric = Metric::moves;
};

/// A number that only some kinds report, such as `swaps`.
struct Figure {
  std::string name;
  std::int64_t value = 0;

  friend bool operator==(const Figure&, const Figure&) = default;
};

/// The cost of some moves. Scores are compared by their figures, last to first, and then by length.
struct Score {
  int length = 0;
  std::vector<Figure> figures;
  /// Set if the kind counts pushes. Under `Metric::moves` they do not even break a tie.
  std::optional<int> pushes = {};  // NOLINT(*-redundant-member-init): lets callers leave it out

  friend bool operator==(const Score& a, const Score& b) {
    return a.length == b.length && a.figures == b.figures;
  }

  /// The number that a lower bound refers to.
  int cost(Metric metric) const {
    return metric == Metric::pushes ? pushes.value_or(length) : length;
  }

  bool beats(const Score& other, Metric metric) const {
    return metric == Metric::pushes && pushes != other.pushes ? pushes < other.pushes
                                                              : beats(other);
  }

  bool beats(const Score& other) const {
    for (std::size_t i = std::min(figures.size(), other.figures.size()); i-- > 0;) {
      if (figures[i].value != other.figures[i].value)
        return figures[i].value < other.figures[i].value;
    }
    return length < other.length;
  }

  /// Adds the score of other moves of the same level, or takes it away if `sign` is -1.
  void add(const Score& other, int sign = 1) {
    length += sign * other.length;
    if (pushes) *pushes += sign * other.pushes.value_or(0);
    for (std::size_t i = 0; i < std::min(figures.size(), other.figures.size()); ++i)
      figures[i].value += sign * other.figures[i].value;
  }
};

struct Solution {
  Verdict verdict = Verdict::unknown;
  std::vector<std::string> moves;
  Score score;
  int lower_bound = 0;
  /// The answer of a construction, which has no moves.
  std::optional<Grid<std::uint32_t>> board;
  Effort effort;
  double seconds = 0;
  std::optional<Limit> limit;
  /// Why the verdict claims less than it might, or what else a designer should know.
  std::string caveat;
  std::string seed{kDefaultSeed};  ///< with which the moves were found
  Metric metric = Metric::moves;   ///< which the verdict and the bound refer to
};

/// Copies all of a search's outcome except its moves, which only their kind can name.
template <class Move>
Solution solution_from(const Outcome<Move>& outcome) {
  Solution solution;
  solution.verdict = outcome.verdict;
  solution.lower_bound = outcome.lower_bound;
  solution.effort = outcome.effort;
  solution.limit = outcome.limit;
  return solution;
}

}  // namespace gridproof
