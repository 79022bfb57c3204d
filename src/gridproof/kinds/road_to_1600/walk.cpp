#include "gridproof/kinds/road_to_1600/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/machine.hpp"

namespace gridproof::road_to_1600 {
namespace {

using Number = std::uint32_t;
constexpr Number kNone = std::numeric_limits<Number>::max();

/// Where each number is, and which have been visited.
class WalkState {
 public:
  WalkState(const Board& board, Budget& budget)
      : last_(board.size().area()),
        squares_(last_ + 1, &budget),
        visited_(words_for(board.size().area() + 1), &budget) {
    for_each_cell(board.size(), [&](Cell cell) {
      squares_[board[cell]] = {static_cast<std::int16_t>(cell.row),
                               static_cast<std::int16_t>(cell.col)};
    });
  }

  Number last() const { return last_; }
  Cell cell_of(Number number) const { return {squares_[number].row, squares_[number].col}; }
  void prefetch_cell_of(Number number) const { prefetch(&squares_[number]); }
  bool is_visited(Number number) const { return test_bit(visited_.data(), number); }

  /// Runs the walk, given a way to find the smallest unvisited number in reach of a square.
  template <class SmallestInReach, class Watch>
  int run(SmallestInReach smallest_in_reach, Watch watch) {
    int paid = 0;
    Number smallest_left = 1;
    Number number = 1;
    for (Number steps = 0; steps < last_; ++steps) {
      const bool is_stuck = number == kNone;
      if (is_stuck) {
        ++paid;
        while (is_visited(smallest_left)) ++smallest_left;
        number = smallest_left;
      }
      set_bit(visited_.data(), number);
      watch(cell_of(number), is_stuck);
      number = smallest_in_reach(cell_of(number));
    }
    return paid;
  }

 private:
  struct Square {
    std::int16_t row;
    std::int16_t col;
  };

  Number last_;
  std::pmr::vector<Square> squares_;
  std::pmr::vector<Word> visited_;
};

/// The parallel lines along which a piece rides in one direction. Each is a linked list of its
/// numbers in rising order. A visited number is unlinked only at the head, so it is skipped once.
class Lines {
 public:
  Lines(Size size, Cell ride, const WalkState& state, Budget& budget)
      : stride_(std::gcd(ride.row, ride.col)),
        unit_{ride.row / stride_, ride.col / stride_},
        line_offset_(std::abs(unit_.col) * size.rows + std::abs(unit_.row) * size.cols),
        heads_(static_cast<std::size_t>(2 * line_offset_ + 1) * stride_, kNone, &budget),
        next_(state.last() + 1, &budget) {
    for (Number number = state.last(); number >= 1; --number) {
      next_[number] = std::exchange(heads_[line_of(state.cell_of(number))], number);
    }
  }

  Number smallest_unvisited(Cell cell, const WalkState& state) {
    Number& head = heads_[line_of(cell)];
    while (head != kNone && state.is_visited(head)) head = next_[head];
    if (head != kNone) {
      // If this head is the smallest in reach, the walk needs its square and its successor next.
      prefetch(&next_[head]);
      state.prefetch_cell_of(head);
    }
    return head;
  }

 private:
  /// A ride that skips squares, such as (0,2), splits each geometric line into `stride_` lists.
  int line_of(Cell cell) const {
    const int geometric = line_offset_ + unit_.col * cell.row - unit_.row * cell.col;
    if (stride_ == 1) return geometric;
    const int along = unit_.row != 0 ? cell.row / unit_.row : cell.col / unit_.col;
    return geometric * stride_ + along % stride_;
  }

  int stride_;
  Cell unit_;
  int line_offset_;
  std::pmr::vector<Number> heads_;
  std::pmr::vector<Number> next_;
};

Number smallest_unvisited_target(const Board& board, const ChessPiece& piece, Cell from,
                                 const WalkState& state) {
  Number smallest = kNone;
  const auto on_board = [&](Cell cell) { return board.size().contains(cell); };
  for_each_target(piece, from, on_board, [&](Cell to) {
    if (board[to] < smallest && !state.is_visited(board[to])) smallest = board[to];
  });
  return smallest;
}

}  // namespace

int walk(const Board& board, const ChessPiece& piece, Budget& budget) {
  WalkState state(board, budget);
  std::vector<Lines> directions;
  for (const Cell ride : piece.rides) {
    // Every piece that rides one way also rides back, along the same lines.
    if (ride > Cell{}) directions.emplace_back(board.size(), ride, state, budget);
  }
  const ChessPiece leaper{{}, piece.leaps, {}};
  const auto smallest_in_reach = [&](Cell from) {
    Number smallest = smallest_unvisited_target(board, leaper, from, state);
    for (Lines& lines : directions) {
      smallest = std::min(smallest, lines.smallest_unvisited(from, state));
    }
    return smallest;
  };
  return state.run(smallest_in_reach, [&](Cell, bool) { budget.spend(); });
}

int walk_plainly(const Board& board, const ChessPiece& piece, Budget& budget,
                 const Onlooker& observer) {
  WalkState state(board, budget);
  return state.run([&](Cell from) { return smallest_unvisited_target(board, piece, from, state); },
                   [&](Cell cell, bool paid) {
                     budget.spend();
                     if (observer) observer(cell, paid);
                   });
}

}  // namespace gridproof::road_to_1600
