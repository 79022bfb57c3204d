#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/prune/abstract_rule.hpp"

namespace gridproof::puzzlescript {

/// The number of the placement in which an object was before the key, if that is being tracked.
using Origin = std::uint16_t;
inline constexpr Origin kUntracked = 0;

/// That one layer of a cell may hold some content. Each bit of a word stands for one case.
struct Possibility {
  Content content;
  Origin origin = kUntracked;
  Word cases = 0;
  Word renewed = 0;     ///< the cases in which the current group of rules can make it
  Word superseded = 0;  ///< the cases in which that group is sure to change it
};

/// All that each layer of each cell may hold, in 64 cases at once. It stands for every board that
/// can be put together from one possibility for each.
class AbstractBoard {
 public:
  AbstractBoard(const Game& game, int area, std::size_t origins)
      : game_(&game),
        area_(area),
        slots_(static_cast<std::size_t>(area) * game.layer_count()),
        lost_track_(origins) {}

  int area() const { return area_; }
  std::span<const Possibility> at(int cell, int layer) const { return slots_[slot(cell, layer)]; }

  /// Calls `visit(cell, layer, possibility)`.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int layer = 0; layer < game_->layer_count(); ++layer) {
      for (int cell = 0; cell < area_; ++cell) {
        for (const Possibility& possibility : at(cell, layer)) visit(cell, layer, possibility);
      }
    }
  }

  /// These two return the cases in which something is new.
  Word add(int cell, int layer, Content content, Origin origin, Word cases);
  Word add(const AbstractBoard& other, Word cases);

  /// Marks the possibilities that `is_changed` picks. Call `end_group` to drop them.
  template <class Test>
  void supersede(int cell, int layer, Word cases, Test is_changed) {
    if (cases == 0) return;
    touched_.push_back(slot(cell, layer));
    for (Possibility& possibility : slots_[touched_.back()])
      possibility.superseded |= is_changed(possibility.content) ? cases : 0;
  }
  /// Drops what has been superseded since the last call, unless it has also been added.
  void end_group();

  /// The cases in which an object may have vanished, or may be on the board without its origin.
  Word lost_track(Origin origin) const { return lost_track_[origin]; }
  void lose_track(Origin origin, Word cases) { lost_track_[origin] |= cases; }

  /// The cases in which some board that this stands for may meet the win conditions.
  Word may_meet_win_conditions() const;

 private:
  int slot(int cell, int layer) const { return layer * area_ + cell; }
  Word may_pass(const Filter& filter, int cell) const;
  Word must_pass(const Filter& filter, int cell) const;

  const Game* game_;
  int area_;
  std::vector<std::vector<Possibility>> slots_;
  std::vector<Word> lost_track_;
  std::vector<int> touched_;
};

}  // namespace gridproof::puzzlescript
