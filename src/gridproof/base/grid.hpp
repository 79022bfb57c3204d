#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace gridproof {

/// A place on a grid, counted from 0 at the top left, or the offset between two places.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
};

constexpr int walking_distance(Cell a, Cell b) {
  const Cell gap = a - b;
  return (gap.row < 0 ? -gap.row : gap.row) + (gap.col < 0 ? -gap.col : gap.col);
}

/// Clockwise, so that turning is addition modulo 4.
enum class Heading : std::uint8_t { north, east, south, west };

inline constexpr std::array kHeadings{Heading::north, Heading::east, Heading::south, Heading::west};

constexpr unsigned ordinal(Heading heading) { return static_cast<unsigned>(heading); }

constexpr Heading opposite(Heading heading) { return kHeadings[(ordinal(heading) + 2) % 4]; }

constexpr Cell step(Heading heading) {
  constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return kSteps[ordinal(heading)];
}

constexpr std::string_view letter(Heading heading) {
  return std::string_view("NESW").substr(ordinal(heading), 1);
}

constexpr std::string_view word(Heading heading) {
  constexpr std::array<std::string_view, 4> kWords{"north", "east", "south", "west"};
  return kWords[ordinal(heading)];
}

/// Reads `N` or `north`, in either letter case.
std::optional<Heading> parse_heading(std::string_view text);

/// The heading of a single step, if `offset` is one.
std::optional<Heading> heading_of(Cell offset);

/// The shape of a grid, whose cells are numbered row by row.
struct Size {
  int rows = 0;
  int cols = 0;

  friend constexpr bool operator==(Size, Size) = default;

  constexpr int area() const { return rows * cols; }
  constexpr int index(Cell cell) const { return cell.row * cols + cell.col; }
  constexpr Cell cell(int index) const { return {index / cols, index % cols}; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
};

template <class Visit>
constexpr void for_each_cell(Size size, Visit visit) {
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) visit(Cell{row, col});
  }
}

template <class T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, const T& value = {}) : size_(size), cells_(size.area(), value) {}

  friend bool operator==(const Grid&, const Grid&) = default;

  /// Resizes the grid and fills it with `value`, reusing the storage.
  void reset(Size size, const T& value = {}) {
    size_ = size;
    cells_.assign(size.area(), value);
  }

  Size size() const { return size_; }
  T& operator[](Cell cell) { return cells_[size_.index(cell)]; }
  const T& operator[](Cell cell) const { return cells_[size_.index(cell)]; }

  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }
  std::span<T> row(int row) { return cells().subspan(size_.index({row, 0}), size_.cols); }
  std::span<const T> row(int row) const {
    return cells().subspan(size_.index({row, 0}), size_.cols);
  }

 private:
  Size size_;
  std::vector<T> cells_;
};

}  // namespace gridproof
