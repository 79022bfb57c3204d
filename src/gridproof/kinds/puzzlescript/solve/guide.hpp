#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "gridproof/base/assignment.hpp"
#include "gridproof/kinds/puzzlescript/solve/subgoal_costs.hpp"

namespace gridproof::puzzlescript {

/// Estimates a board's distance from a win, by the steps that objects must take and the rules that
/// must fire. It ignores much that rules can do, so it is not a lower bound.
class Guide {
 public:
  Guide() = default;
  explicit Guide(std::pmr::memory_resource& memory) : memory_(&memory) {}

  /// Returns `kLost` if something that a win needs seems out of reach for good.
  int estimate(const Board& board);

  /// The number of cells that break a win condition. A `some` condition counts as one.
  static int goals_left(const Board& board);

  /// Roughly how long its estimates have taken.
  std::uint64_t nanoseconds() const { return nanoseconds_; }

 private:
  void prepare(const Program& program);
  // NOLINTNEXTLINE(*-unchecked-optional-access): `estimate` starts by preparing them
  SubgoalCosts& costs() { return *costs_; }
  std::int64_t cost_of_win(const Board& board);
  std::int64_t cost_of_some(ConditionGoal goal);
  std::int64_t cost_of_no(const Board& board, const PlaneCondition& condition, ConditionGoal goal);
  std::int64_t cost_of_all(const Board& board, const PlaneCondition& condition, ConditionGoal goal);
  std::int64_t cost_of_reaching(Distances& movers, const DistanceMap& costs);
  std::int64_t cost_of_matching(Distances& subjects, Distances& places);
  std::int64_t cost_of_nearest(Distances& movers, std::span<const int> from,
                               std::span<const int> to);
  int distance_to_work(const Board& board);

  std::pmr::memory_resource* memory_ = std::pmr::get_default_resource();
  const Program* program_ = nullptr;  // the one that the rest is prepared for
  std::optional<SubgoalCosts> costs_;
  bool needs_costs_ = false;
  bool can_tell_lost_ = false;
  std::size_t area_ = 0;
  Assignment assignment_;
  std::vector<int> subjects_;
  std::vector<int> places_;
  std::vector<int> work_;  // the cells of the objects that the player should move or remove
  std::vector<int> table_;
  DistanceMap map_;
  std::uint64_t nanoseconds_ = 0;
  std::uint64_t nanoseconds_for_maps_ = 0;
};

}  // namespace gridproof::puzzlescript
