#include "gridproof/kinds/mayan/rules.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::mayan {

Rules::Rules(const Puzzle& puzzle) : puzzle_(puzzle) {
  for (int x = 0; x < puzzle.width; ++x) {
    stack_height_ = std::max(stack_height_, column_height(puzzle.board, x));
  }
}

bool Rules::is_empty(const Board& board) const {
  return std::all_of(board.begin(), board.begin() + puzzle_.width,
                     [](const auto& column) { return column.front() == 0; });
}

int Rules::count_blocks(const Board& board) const {
  int blocks = 0;
  for (int x = 0; x < puzzle_.width; ++x) blocks += column_height(board, x);
  return blocks;
}

// A colour's leftmost block vanishes with run - 1 others, all within `run` neighbouring columns.
// The furthest of them is now at least as far right as the colour's `run`-th block. A move narrows
// the gap between two blocks of one colour by at most one column. The right side is symmetric.
int Rules::lower_bound(const State& state) const {
  using Columns = std::array<std::uint8_t, std::size_t{kMaxSide} * kMaxSide>;
  std::array<Columns, kMaxColours + 1> columns;  // NOLINT(*-member-init): read only up to `counts`
  std::array<int, kMaxColours + 1> counts{};
  for (int x = 0; x < puzzle_.width; ++x) {
    for (const Colour colour : state.board[x]) {
      if (colour == 0) break;
      columns[colour][counts[colour]++] = static_cast<std::uint8_t>(x);
    }
  }
  const int run = puzzle_.run;
  int bound = 0;
  for (int colour = 1; colour <= kMaxColours; ++colour) {
    const int count = counts[colour];
    if (count == 0) continue;
    if (count < run) return kLost;
    const Columns& xs = columns[colour];
    const int span = std::max(xs[run - 1] - xs[0], xs[count - 1] - xs[count - run]);
    bound = std::max({bound, 1, span - (run - 1)});
  }
  if (!puzzle_.exact_moves) return bound;
  const bool cleared_too_early = bound == 0 && state.moves_left > 0;
  return cleared_too_early || bound > state.moves_left ? kLost : state.moves_left;
}

void Rules::pack(const State& state, std::span<std::uint8_t> key) const {
  key.back() = static_cast<std::uint8_t>(state.moves_left);
  for (int x = 0, cell = 0; x < puzzle_.width; ++x) {
    for (int y = 0; y < stack_height_; ++y, ++cell) {
      key[cell / 2] |= state.board[x][y] << (4 * (cell % 2));
    }
  }
}

Rules::State Rules::unpack(std::span<const std::uint8_t> key) const {
  State state{{}, key.back()};
  for (int x = 0, cell = 0; x < puzzle_.width; ++x) {
    for (int y = 0; y < stack_height_; ++y, ++cell) {
      state.board[x][y] = (key[cell / 2] >> (4 * (cell % 2))) & 0xf;
    }
  }
  return state;
}

std::string Rules::name_of(Move move) {
  return fmt::format("{},{}{}", move.x, move.y, move.side > 0 ? 'R' : 'L');
}

std::optional<Move> Rules::parse_move(std::string_view name) {
  if (name.empty()) return std::nullopt;
  const std::string_view side = name.substr(name.size() - 1);
  const auto cell = parse_int_pair(name.substr(0, name.size() - 1));
  if (!cell || !(same_word(side, "R") || same_word(side, "L"))) return std::nullopt;
  return Move{cell->first, cell->second, same_word(side, "R") ? 1 : -1};
}

std::string Rules::why_illegal(const State& state, Move move) const {
  if (moves_left(state) == 0) {
    return "is one too many: the level has " + counted(puzzle_.exact_moves.value_or(0), "move");
  }
  if (is_empty(state.board)) return "has nothing to drag: the board was cleared too early";
  const std::string action =
      fmt::format("drags ({},{}) {}", move.x, move.y, move.side > 0 ? "right" : "left");
  if (move.x < 0 || move.x >= puzzle_.width || move.y < 0 || move.y >= puzzle_.height) {
    return action + ", but that cell is off the board";
  }
  if (state.board[move.x][move.y] == 0) return action + ", but no block is there";
  return action + ", off the edge of the board";
}

std::string Rules::describe(const State& state) const {
  const int blocks = count_blocks(state.board);
  if (!puzzle_.exact_moves) return counted(blocks, "block") + " left";
  return fmt::format("{} and {} left", counted(blocks, "block"), counted(state.moves_left, "move"));
}

Controls Rules::controls() {
  return {true, "arrows choose a block, space picks it up, left or right drags it"};
}

std::optional<Move> Rules::move_for(const State&, const Gesture& gesture) const {
  const int side = step(gesture.heading).col;
  if (gesture.type != Gesture::Type::direction || side == 0) return std::nullopt;
  return Move{gesture.cursor.col, puzzle_.height - 1 - gesture.cursor.row, side};
}

Observation Rules::observe(const State& state) const {
  Observation seen({puzzle_.height, puzzle_.width});
  for (int colour = 1; colour <= kMaxColours; ++colour) {
    seen.add(fmt::format("colour {}", colour), [&](Cell cell) {
      return state.board[cell.col][puzzle_.height - 1 - cell.row] == colour;
    });
  }
  return seen;
}

}  // namespace gridproof::mayan
