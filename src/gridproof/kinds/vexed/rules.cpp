#include "gridproof/kinds/vexed/rules.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"

namespace gridproof::vexed {

Rules::Rules(const Puzzle& puzzle) : puzzle_(puzzle) {
  for_each_cell(puzzle.board.size(), [&](Cell cell) {
    if (puzzle.board[cell] != kWall) open_cells_.push_back(cell);
  });
}

void Rules::pack(const Board& board, std::span<std::uint8_t> key) const {
  for (std::size_t i = 0; i < open_cells_.size(); ++i) {
    key[i / 2] |= board[open_cells_[i]] << (4 * (i % 2));
  }
}

Board Rules::unpack(std::span<const std::uint8_t> key) const {
  Board board = puzzle_.board;
  for (std::size_t i = 0; i < open_cells_.size(); ++i) {
    board[open_cells_[i]] = (key[i / 2] >> (4 * (i % 2))) & 0xf;
  }
  return board;
}

std::string Rules::name_of(Move move) {
  const bool is_left = move.side == Heading::west;
  return {static_cast<char>((is_left ? 'A' : 'a') + move.from.col),
          static_cast<char>((is_left ? 'a' : 'A') + move.from.row)};
}

std::optional<Move> Rules::parse_move(std::string_view name) {
  const auto is_from = [](char a, char c) { return c >= a && c < a + 26; };
  if (name.size() != 2) return std::nullopt;
  if (is_from('A', name[0]) && is_from('a', name[1])) {
    return Move{{name[1] - 'a', name[0] - 'A'}, Heading::west};
  }
  if (is_from('a', name[0]) && is_from('A', name[1])) {
    return Move{{name[1] - 'A', name[0] - 'a'}, Heading::east};
  }
  return std::nullopt;
}

std::string Rules::why_illegal(const Board& board, Move move) {
  const Cell to = move.from + step(move.side);
  const auto obstacle = [&]() -> std::string_view {
    if (!board.size().contains(move.from)) return "that cell is off the board";
    if (!is_block(board[move.from])) return "no block is there";
    if (!board.size().contains(to)) return "the board ends there";
    return board[to] == kWall ? "a wall is in the way" : "another block is in the way";
  };
  return fmt::format("shifts column {:c}, row {:c} {}, but {}", 'a' + move.from.col,
                     'a' + move.from.row, move.side == Heading::west ? "left" : "right",
                     obstacle());
}

std::string Rules::describe(const Board& board) {
  return counted(board.count_blocks(), "block") + " left";
}

Controls Rules::controls() {
  return {true, "arrows choose a block, space picks it up, left or right shifts it"};
}

std::optional<Move> Rules::move_for(const Board&, const Gesture& gesture) {
  if (gesture.type != Gesture::Type::direction || step(gesture.heading).col == 0)
    return std::nullopt;
  return Move{gesture.cursor, gesture.heading};
}

std::vector<std::string> split_moves(std::string_view text) {
  std::vector<std::string> names;
  int letters = 0;
  for_each_character(text, [&](Character c, std::size_t) {
    if (is_blank(c.code) || c.code == '\n') return;
    if (letters++ % 2 == 0) names.emplace_back();
    append_utf8(names.back(), c.code);
  });
  return names;
}

Observation Rules::observe(const Board& board) const {
  Observation seen(puzzle_.board.size());
  seen.add("wall", [&](Cell cell) { return board[cell] == kWall; });
  for (int colour = 1; colour <= kMaxColours; ++colour)
    seen.add(fmt::format("colour {}", colour), [&](Cell cell) { return board[cell] == colour; });
  return seen;
}

}  // namespace gridproof::vexed
