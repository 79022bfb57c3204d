#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "gridproof/kinds/sokoban/board.hpp"
#include "gridproof/kinds/sokoban/solve/square_set.hpp"

namespace gridproof::sokoban {

struct Layout {
  SquareSet boxes;
  Square player = kNoSquare;
};

/// A push or a pull of a box by one square.
struct BoxMove {
  Square box;
  Heading heading;

  friend bool operator==(BoxMove, BoxMove) = default;
};

/// A solution without its walks, each of which is a shortest one.
using Pushes = std::vector<BoxMove>;

/// The floor of a level, cut to the smallest rectangle that holds it.
class Maze {
 public:
  explicit Maze(const Area& floor);

  int squares() const { return size_.area(); }
  int width() const { return size_.cols; }
  int words() const { return floor_.words(); }
  const SquareSet& floor() const { return floor_; }
  SquareSet no_squares() const { return SquareSet(words()); }

  Square square_of(Cell cell) const { return size_.index(cell - corner_); }
  Cell cell_of(Square square) const { return size_.cell(square) + corner_; }
  /// The squares of the floor on which the board has such a thing.
  SquareSet squares_with(Tile thing, const Board& board) const;

  /// `kNoSquare` at a wall.
  Square next(Square square, Heading heading) const { return next_[square][ordinal(heading)]; }
  BoxMove reversed(BoxMove move) const {
    return {next(move.box, move.heading), opposite(move.heading)};
  }
  /// The move that turns one set of boxes into another.
  BoxMove move_between(const SquareSet& before, const SquareSet& after) const;

  /// Word `i` of the floor that lies beside the squares of `set`. If `kWords` is not 0, it is the
  /// number of words, and a row is shorter than a word.
  template <int kWords = 0>
  Word beside(const Word* set, int i) const {
    const auto at = [&](int index) {
      return index >= 0 && index < (kWords > 0 ? kWords : words()) ? set[index] : 0;
    };
    // Shifting in two steps allows a shift by the whole width of a word.
    const auto raised = [&](int index, int by) {
      return at(index) << by | at(index - 1) >> 1 >> (63 - by);
    };
    const auto lowered = [&](int index, int by) {
      return at(index) >> by | at(index + 1) << 1 << (63 - by);
    };
    const int whole = kWords > 0 ? 0 : width() / kWordBits;
    const int part = width() & (kWordBits - 1);
    return (raised(i, 1) & open_west_[i]) | (lowered(i, 1) & open_east_[i]) |
           ((raised(i - whole, part) | lowered(i + whole, part)) & floor_[i]);
  }

  /// Sets `area` to the squares that can be walked to.
  void flood(Square from, const SquareSet& obstacles, SquareSet& area) const;

  /// Calls `visit` with the lowest square of each area that the boxes leave.
  template <class Visit>
  void for_each_area(const SquareSet& boxes, Visit visit) const {
    SquareSet area = no_squares();
    for (SquareSet seen = boxes; !floor_.is_within(seen); seen |= area) {
      const Square lowest = floor_.lowest_outside(seen);
      flood(lowest, boxes, area);
      visit(lowest);
    }
  }

  /// All the steps of a solution.
  std::vector<Heading> steps_of(Layout layout, std::span<const BoxMove> pushes) const;

 private:
  Cell corner_;
  Size size_;
  SquareSet floor_;
  SquareSet open_west_;  // the floor with floor to its west
  SquareSet open_east_;
  std::vector<std::array<std::int16_t, 4>> next_;
};

}  // namespace gridproof::sokoban
