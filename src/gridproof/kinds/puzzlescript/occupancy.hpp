#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/board.hpp"

namespace gridproof::puzzlescript {

/// The objects in every cell of a board. It takes time for each object that is there, whereas
/// `Board::objects_at` takes time for each object that the game has.
class Occupancy {
 public:
  Occupancy() = default;
  explicit Occupancy(const Board& board)
      : size_(board.program().geometry.size), starts_(size_.area() + 1) {
    for_each_from_top(board, [&](Feature, Cell cell) { ++starts_[size_.index(cell)]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    objects_.resize(starts_.back());
    for_each_from_top(
        board, [&](Feature object, Cell cell) { objects_[--starts_[size_.index(cell)]] = object; });
  }

  /// From the bottom layer up.
  std::span<const Feature> operator[](Cell cell) const {
    const int first = starts_[size_.index(cell)];
    return std::span(objects_).subspan(first, starts_[size_.index(cell) + 1] - first);
  }

  /// How many objects there are in all cells together.
  std::size_t count() const { return objects_.size(); }

  /// Gives each of those a number below `count()`. The cell may be off the board.
  std::optional<std::size_t> find(Feature object, Cell cell) const {
    if (!size_.contains(cell)) return std::nullopt;
    const std::span<const Feature> present = (*this)[cell];
    const auto found = std::ranges::find(present, object);
    if (found == present.end()) return std::nullopt;
    return &*found - objects_.data();
  }

 private:
  template <class Visit>
  static void for_each_from_top(const Board& board, Visit visit) {
    const Program& program = board.program();
    for (Feature object = program.game.object_count(); object-- > 0;) {
      for_each_bit({board.plane(program.plane_of[object]), static_cast<std::size_t>(board.words())},
                   [&](int index) { visit(object, program.cells[index]); });
    }
  }

  Size size_;
  std::vector<int> starts_;  // of each cell's objects
  Features objects_;
};

}  // namespace gridproof::puzzlescript
