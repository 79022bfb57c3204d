#pragma once

#include <optional>
#include <vector>

#include "gridproof/kinds/sokoban/solve/direction.hpp"
#include "gridproof/kinds/sokoban/solve/work_meter.hpp"
#include "gridproof/search/storage/key_set.hpp"

namespace gridproof::sokoban {

/// A corral is floor that boxes fence off from the player. These rules are for pushes, not pulls.
class Corrals {
 public:
  Corrals(const Direction& forward, WorkMeter& meter);

  /// Leaves the pushes that are worth trying, where `area` is the floor that the player can walk
  /// to.
  ///
  /// In a PI-corral, every push that could be the first of a box in the fence goes inwards, and can
  /// be made now. If the corral is not solved, each solution has such a push. The pushes before it
  /// touch neither the corral nor its fence, so it can be made first. That keeps the number of
  /// pushes but may add walking, so a proof of the fewest moves must not use this.
  void prune(const SquareSet& boxes, const SquareSet& area, std::vector<BoxMove>& pushes) {
    prune(boxes, area, forward_.targets, pushes);
  }

  /// Whether a corral beside the box that has just moved can be neither opened nor solved, even
  /// with all other boxes gone. Taking boxes away spoils no solution, so this holds in either
  /// metric. The search for it is short, and if it is cut off the answer is no.
  bool is_deadlock(const SquareSet& boxes, const SquareSet& area, Square moved);

 private:
  void prune(const SquareSet& boxes, const SquareSet& area, const SquareSet& to_fill,
             std::vector<BoxMove>& pushes);
  bool grow_pi_corral(Square seed, const SquareSet& boxes, const SquareSet& area);
  void enclose(Square square, const SquareSet& boxes);
  bool is_solved(const SquareSet& boxes, const SquareSet& to_fill) const;
  bool stays_closed(Layout layout);
  Key key_of(const Layout& layout);

  const Direction& forward_;
  const Maze& maze_;
  WorkMeter& meter_;
  SquareSet corral_;  // with its fence
  std::vector<Square> fence_;
  SquareSet seen_;
  SquareSet scratch_;
  std::vector<BoxMove> inward_;

  std::vector<Word> key_;
  std::optional<KeySet> verdicts_;  // of `stays_closed`
};

}  // namespace gridproof::sokoban
