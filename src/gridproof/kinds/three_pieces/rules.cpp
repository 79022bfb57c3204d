#include "gridproof/kinds/three_pieces/rules.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"

namespace gridproof::three_pieces {

Cost Rules::cost(const Move& move) const {
  if (move.type == Move::Type::choose) return {};
  return move.type == Move::Type::swap ? swap_cost() : kMoveCost;
}

Score Rules::score(const std::vector<Move>& moves) const {
  int length = 0;
  Cost total;
  for (const Move& move : moves) {
    if (move.type != Move::Type::choose) ++length;
    total = total + cost(move);
  }
  return {length, {{"swaps", total.tie}, {"cost", total.main}}};
}

// The start is the only state with no piece. It takes index 0, which is free as `visited` >= 1.
std::uint32_t Rules::state_count() const {
  return (checkpoint_count() + 1) * tour_.size().area() * piece_count();
}

std::uint32_t Rules::index_of(const State& state) const {
  if (state.piece == kNoPiece) return 0;
  const int square = state.visited * tour_.size().area() + tour_.size().index(state.cell);
  return square * piece_count() + state.piece;
}

Rules::State Rules::state_at(std::uint32_t index) const {
  if (index == 0) return start();
  const int square = static_cast<int>(index) / piece_count();
  const int area = tour_.size().area();
  return {tour_.size().cell(square % area), static_cast<int>(index) % piece_count(), square / area};
}

std::string Rules::name_of(const Move& move) const {
  if (move.type == Move::Type::go) return label_of(move.to);
  return (move.type == Move::Type::swap ? "=" : "") + tour_.pieces[move.piece].name;
}

std::optional<Move> Rules::parse_move(std::string_view name) const {
  if (const auto square = parse_int_pair(name);
      square && square->first >= 0 && square->second >= 0) {
    return Move::go({square->first - 1, square->second - 1});
  }
  const bool is_swap = name.starts_with('=');
  for (int piece = 0; piece < piece_count(); ++piece) {
    if (same_word(name.substr(is_swap ? 1 : 0), tour_.pieces[piece].name)) {
      return is_swap ? Move::swap_to(piece) : Move::choose(piece);
    }
  }
  return std::nullopt;
}

std::string Rules::why_illegal(const State& state, const Move& move) const {
  if (state.piece == kNoPiece) {
    std::vector<std::string> names;
    for (const ChessPiece& piece : tour_.pieces) names.push_back(piece.name);
    return "comes before the choice of the first piece: " + listed(names, "or");
  }
  const std::string& piece = tour_.pieces[state.piece].name;
  if (move.type == Move::Type::choose) {
    return fmt::format("chooses a first piece again; a swap is written {}",
                       name_of(Move::swap_to(move.piece)));
  }
  if (move.type == Move::Type::swap) return fmt::format("swaps the {} for itself", piece);

  const std::string action =
      fmt::format("takes the {} from {} to {}", piece, label_of(state.cell), label_of(move.to));
  if (!tour_.size().contains(move.to)) return action + ", which is off the board";
  if (!tour_.is_open(move.to)) return action + ", which is a wall";
  bool is_in_line = false;
  const auto on_board = [&](Cell cell) { return tour_.size().contains(cell); };
  for_each_target(tour_.pieces[state.piece], state.cell, on_board,
                  [&](Cell to) { is_in_line |= to == move.to; });
  return action + (is_in_line ? ", but a wall is in the way" : ", which is not how it moves");
}

std::string Rules::describe(const State& state) const {
  const std::string piece =
      state.piece == kNoPiece ? "no piece yet" : "the " + tour_.pieces[state.piece].name;
  return fmt::format("{} on {}, with {} of {} visited", piece, label_of(state.cell), state.visited,
                     counted(checkpoint_count(), "checkpoint"));
}

Controls Rules::controls() const {
  std::string help = "arrows choose a square, space moves there";
  for (int piece = 0; piece < piece_count(); ++piece) {
    help += fmt::format(", {} {}", piece + 1, tour_.pieces[piece].name);
  }
  return {true, help};
}

std::optional<Move> Rules::move_for(const State& state, const Gesture& gesture) const {
  if (gesture.type == Gesture::Type::action) return Move::go(gesture.cursor);
  if (gesture.type != Gesture::Type::number || gesture.number > piece_count()) return std::nullopt;
  const int piece = gesture.number - 1;
  return state.piece == kNoPiece ? Move::choose(piece) : Move::swap_to(piece);
}

Observation Rules::observe(const State& state) const {
  Grid<int> order(tour_.size(), -1);
  for (int index = checkpoint_count(); index-- > state.visited;)
    order[tour_.checkpoints[index]] = index - state.visited;
  Observation seen(tour_.size());
  seen.add("wall", [&](Cell cell) { return !tour_.is_open(cell); });
  seen.add("next checkpoint", [&](Cell cell) { return order[cell] == 0; });
  seen.add("later checkpoint", [&](Cell cell) { return order[cell] > 0; });
  seen.add("player", [&](Cell cell) { return cell == state.cell; });
  for (int piece = 0; piece < piece_count(); ++piece)
    seen.add(tour_.pieces[piece].name,
             [&](Cell cell) { return cell == state.cell && piece == state.piece; });
  return seen;
}

}  // namespace gridproof::three_pieces
