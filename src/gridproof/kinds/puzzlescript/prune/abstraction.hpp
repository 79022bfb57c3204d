#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/prune/abstract_board.hpp"
#include "gridproof/kinds/puzzlescript/prune/invariants.hpp"

namespace gridproof::puzzlescript {

/// What each key can do to the player and to any one other object, from each placement of the
/// player. All else may be anywhere that it can ever be, so whatever happens in play happens here.
/// If there can be several players, they count as other objects.
struct Abstraction {
  /// One key, from one placement of the player.
  struct Step {
    int player = 0;
    std::vector<int> next_players;
    bool may_give_win_command = false;
    bool may_meet_win_conditions = false;
    std::vector<Origin> origins;
    std::vector<std::uint32_t> firsts;  ///< by object: its first index in `origins`

    /// The placements from which an object can come to this one, in ascending order.
    std::span<const Origin> origins_of(int object) const {
      return std::span(origins).subspan(firsts[object], firsts[object + 1] - firsts[object]);
    }
  };

  /// These two number the placements. Number 0 stands for none, or for one that is not listed.
  Placements players;
  Placements objects;
  /// The placements that no position has if it meets the win conditions.
  Planes spoilers;
  std::vector<Step> steps;
};

/// It holds for the positions that follow from `start` without a restart. There is none if the
/// level has no `AbstractGame`, or if finding it would take much more than `nanoseconds` of counted
/// work.
std::optional<Abstraction> find_abstraction(const Game& game, const Reach& reach,
                                            const Planes& start, std::int64_t nanoseconds,
                                            Meter& meter);

}  // namespace gridproof::puzzlescript
