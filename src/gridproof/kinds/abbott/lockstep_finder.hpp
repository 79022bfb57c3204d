#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gridproof/kinds/abbott/maze.hpp"

namespace gridproof::abbott {

/// `RouteFinder` for a few mazes of the contest at once, with the same results.
///
/// In a hard maze each state leads to about one other, so a search mostly waits for its own last
/// step. Searches that take turns, and have no branches, fill each other's waits.
class LockstepFinder {
 public:
  static constexpr int kMazes = 4;

  /// The maze must have the contest's size and nothing beyond its rules.
  void load(int slot, const Maze& maze);

  /// Searches the mazes that have been loaded since the last search.
  void search();

  /// The index of each cell from the entrance to the goal, or none if there is no route. It is
  /// valid until the next call.
  std::span<const std::uint8_t> route(int slot);

 private:
  static constexpr int kCells = kContestSize.area();
  /// A state is 4 * cell + heading. A step writes four entries, however many it needs.
  static constexpr int kQueueSize = 4 * kCells + 8;

  struct Search {
    std::array<Junction, kCells> junctions;
    std::array<std::uint8_t, kCells> unused_exits;
    std::array<std::uint16_t, kQueueSize> states;
    std::array<std::uint16_t, kQueueSize> parents;
    unsigned head;
    unsigned tail;
    int goal;

    void leave(unsigned cell, Headings exits, unsigned parent, unsigned& end);
  };

  std::array<Search, kMazes> searches_{};
  std::array<std::uint8_t, kQueueSize> route_{};
};

}  // namespace gridproof::abbott
