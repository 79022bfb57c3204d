#include "gridproof/kinds/sokoban/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace gridproof::sokoban {
namespace {

// By heading: the walks, and then the pushes.
constexpr std::string_view kMoveLetters = "urdlURDL";

}  // namespace

Rules::Rules(const Puzzle& puzzle) : puzzle_(puzzle), numbers_(puzzle.board.size(), -1) {
  const Board& board = puzzle.board;
  const Area area = area_in_play(board);
  for_each_cell(board.size(), [&](Cell cell) {
    if (area[cell] == 0) return;
    numbers_[cell] = static_cast<int>(cells_.size());
    cells_.push_back(cell);
  });
  const auto cells_with = [&](Tile thing) {
    Cells found(words_for(static_cast<int>(cells_.size())));
    for (const Cell cell : cells_) {
      if (holds(board[cell], thing)) set_bit(found.data(), numbers_[cell]);
    }
    return found;
  };
  goals_ = cells_with(kGoal);
  start_ = {std::make_shared<Cells>(cells_with(kBox)), find_player(board).value_or(Cell{})};
}

Board Rules::board_at(const State& state) const {
  Board board = puzzle_.board;
  if (puzzle_.mistake) return board;
  for (const Cell cell : cells_)
    board[cell] = (board[cell] & kGoal) | (has_box(state, cell) ? kBox : 0);
  board[state.player] |= kPlayer;
  return board;
}

void Rules::pack(const State& state, std::span<std::uint8_t> key) const {
  const auto player = static_cast<std::uint16_t>(numbers_[state.player]);
  std::memcpy(key.data(), &player, sizeof player);
  std::memcpy(&key[sizeof player], state.boxes->data(), key.size() - sizeof player);
}

Rules::State Rules::unpack(std::span<const std::uint8_t> key) const {
  std::uint16_t player = 0;
  auto boxes = std::make_shared<Cells>(goals_.size());
  std::memcpy(&player, key.data(), sizeof player);
  std::memcpy(boxes->data(), &key[sizeof player], key.size() - sizeof player);
  return {std::move(boxes), cells_[player]};
}

Score Rules::score(const std::vector<Move>& moves) {
  return {static_cast<int>(moves.size()),
          {},
          static_cast<int>(std::ranges::count(moves, true, &Move::pushes))};
}

std::string Rules::name_of(Move move) {
  return {kMoveLetters[ordinal(move.heading) + (move.pushes ? kHeadings.size() : 0)]};
}

std::optional<Move> Rules::parse_move(std::string_view name) {
  const std::size_t index = kMoveLetters.find(name);
  if (name.size() != 1 || index == std::string_view::npos) return std::nullopt;
  return Move{kHeadings[index % kHeadings.size()], index >= kHeadings.size()};
}

std::string Rules::why_illegal(const State& state, Move move) const {
  if (puzzle_.mistake) return fmt::format("cannot be played: {}", puzzle_.mistake->what());
  const Cell to = state.player + step(move.heading);
  if (puzzle_.board[to] == kWall) return "walks into the wall in " + label_of(to);
  const bool is_walled = puzzle_.board[to + step(move.heading)] == kWall;
  return fmt::format("pushes the box in {} into {}", label_of(to),
                     is_walled ? "a wall" : "another box");
}

std::string Rules::describe(const State& state) const {
  if (puzzle_.mistake) return puzzle_.mistake->what();
  int goals = 0;
  int filled = 0;
  for (std::size_t word = 0; word < goals_.size(); ++word) {
    goals += std::popcount(goals_[word]);
    filled += std::popcount(goals_[word] & (*state.boxes)[word]);
  }
  return fmt::format("{} of {} goals filled, and the player in {}", filled, goals,
                     label_of(state.player));
}

std::optional<Move> Rules::move_for(const State& state, const Gesture& gesture) const {
  if (gesture.type != Gesture::Type::direction) return std::nullopt;
  return Move{gesture.heading, has_box(state, state.player + step(gesture.heading))};
}

std::string Rules::action_of(const State&, Move move, const State& next) {
  return move.pushes ? action_from(next.player.row, next.player.col, ordinal(move.heading)) : "";
}

std::int64_t Rules::remoteness(const State& state) const {
  std::vector<Cell> boxes;
  std::vector<Cell> goals;
  for (std::size_t word = 0; word < goals_.size(); ++word) {
    for (Word rest = (*state.boxes)[word] ^ goals_[word]; rest != 0;) {
      const int number = static_cast<int>(word) * kWordBits + pop_lowest(rest);
      (test_bit(goals_.data(), number) ? goals : boxes).push_back(cells_[number]);
    }
  }
  std::int64_t sum = 0;
  for (const Cell box : boxes) {
    int least = 2 * kMaxSide;
    for (const Cell goal : goals) least = std::min(least, walking_distance(box, goal));
    sum += (std::int64_t{1} << 32) + least;
  }
  return sum;
}

Observation Rules::observe(const State& state) const {
  const Board board = board_at(state);
  Observation seen(board.size());
  for (const auto& [name, tile] :
       {std::pair("wall", kWall), {"goal", kGoal}, {"box", kBox}, {"player", kPlayer}})
    seen.add(name, [&, thing = tile](Cell cell) { return holds(board[cell], thing); });
  return seen;
}

}  // namespace gridproof::sokoban
