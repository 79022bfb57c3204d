#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"

namespace gridproof::vexed {

inline constexpr int kMaxSide = 16;
inline constexpr int kMaxCells = kMaxSide * kMaxSide;
inline constexpr int kMaxColours = 15;

/// A tile is a colour, numbered from 1, or else `kEmpty` or `kWall`.
using Tile = std::uint8_t;
inline constexpr Tile kEmpty = 0;
inline constexpr Tile kWall = kMaxColours + 1;

constexpr bool is_block(Tile tile) { return tile != kEmpty && tile != kWall; }

/// A set of cells, by their indices.
using Marks = std::bitset<kMaxCells>;

class Board {
 public:
  Board() = default;
  explicit Board(Size size) : size_(size) {}

  Size size() const { return size_; }
  Tile& operator[](Cell cell) { return tiles_[size_.index(cell)]; }
  Tile operator[](Cell cell) const { return tiles_[size_.index(cell)]; }

  /// Cells outside the board count as walls.
  Tile at(Cell cell) const { return size_.contains(cell) ? (*this)[cell] : kWall; }

  int count_blocks() const;
  bool is_floating(Cell cell) const {
    return is_block(at(cell)) && at(cell + Cell{1, 0}) == kEmpty;
  }

  /// The blocks that touch one of their colour.
  Marks matches() const;

  void remove(const Marks& marks);
  void let_fall();

  /// Lets blocks fall and vanish until all are at rest. `watch` is given each set that vanishes.
  template <class Watch>
  void settle(Watch watch) {
    while (true) {
      let_fall();
      const Marks marks = matches();
      if (marks.none()) return;
      watch(marks);
      remove(marks);
    }
  }

  /// Says why a level cannot start with the tile in this cell, or nothing if it can.
  std::optional<std::string> fault_at(Cell cell) const;

 private:
  Size size_;
  std::array<Tile, kMaxCells> tiles_{};
};

struct Puzzle {
  /// No block is floating, and no two of a colour touch.
  Board board;
  /// How each colour is written and drawn, from colour 1 on.
  std::string symbols = "abcdefghijklmno";
  /// The solutions in the file, which may be wrong. No solver looks at them.
  std::vector<std::vector<std::string>> stored_solutions;

  Tile colour_of(char symbol) const { return static_cast<Tile>(symbols.find(symbol) + 1); }
};

}  // namespace gridproof::vexed
