#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/level.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/tools/audit/needs.hpp"

namespace gridproof {

enum class Certainty : std::uint8_t { unknown, exact, at_least, at_most };

std::string_view word(Certainty certainty);

/// A figure, and how far it can be trusted.
template <class Value>
struct Measure {
  Value value{};
  Certainty certainty = Certainty::unknown;

  bool is_known() const { return certainty != Certainty::unknown; }
};

/// Counts a solution's moves by the options that the player had. The options at a position are its
/// distinct successors, without those that the solution has already visited.
struct Choices {
  int decisions = 0;  ///< moves with several options that can still win
  int forced = 0;     ///< moves with just one such option
  int traps = 0;      ///< moves with an option that loses
};

/// The positions at one distance from the start.
struct Depth {
  std::uint64_t live = 0;
  std::uint64_t dead = 0;
  std::uint64_t undecided = 0;
};

struct ListedSolution {
  MoveList moves;
  Score score;
};

struct Analysis {
  Solution best;
  /// Whether the whole graph fitted the limits. All measures are exact if so.
  bool is_complete = false;

  Measure<std::string> optimal_solutions;  ///< in decimal
  /// The positions that can be reached and are not yet won.
  Measure<std::uint64_t> states;
  /// The reachable positions from which no win is possible.
  Measure<std::uint64_t> dead_states;
  /// The shortest sequence whose last move makes a solvable level unsolvable; empty if none does.
  Measure<MoveList> earliest_fatal;
  Measure<Choices> choices;  ///< along `best`
  std::map<std::int64_t, Depth> depths;

  // These three are filled in only if the options ask for them.
  Measure<std::map<Spot, std::uint64_t>> fatal_spots;
  /// Distinct solutions, `best` first. It is `at_least` if a limit may hide more, or shorter ones.
  Measure<std::vector<ListedSolution>> solutions;
  std::optional<std::vector<Need>> needs;

  std::optional<Limit> limit;
  std::string caveat;
  double seconds = 0;

  /// For each rule's line, its index in `needs`.
  std::map<int, std::size_t> needs_by_line;
  /// For each of `needs`, where its element is in the level's picture, if it has a place.
  std::vector<std::optional<Cell>> cells_of_needs;

  /// Whether all that was asked for is proved.
  bool is_settled() const;
};

inline constexpr int kMostListedSolutions = 1000;

struct AnalysisOptions {
  /// The time is for the whole analysis.
  Limits limits;
  /// Look for up to this many distinct solutions, as `find_alternatives` defines them.
  int solutions = 0;
  bool wants_needs = false;
  bool wants_fatal_spots = false;
  /// With `wants_needs`, leave out only each rule, and not each object.
  bool needs_only_rules = false;
};

/// Counts the solutions that are as good as the optimal `best`, in decimal, if the budget suffices.
/// It visits only the positions that the level's bound allows on such a solution.
std::optional<std::string> count_best_solutions(const Level& level, const Solution& best,
                                                Budget& budget);

/// Throws `Unsupported` for a level with no moves.
Analysis analyse(const Level& level, const AnalysisOptions& options = {});

}  // namespace gridproof
