#include "gridproof/kinds/sokoban/solve/macro_moves.hpp"

namespace gridproof::sokoban {

const std::vector<MacroMoves::Destination>& MacroMoves::destinations(Square box,
                                                                     const SquareSet& boxes,
                                                                     const SquareSet& area) {
  others_ = boxes;
  others_.remove(box);
  zones_.analyse(box, others_);
  Zones::Sides sides = 0;
  for (const Heading side : kHeadings) {
    const Square beside = direction_.maze.next(box, side);
    if (beside != kNoSquare && area.has(beside)) sides |= 1U << ordinal(side);
  }
  found_.clear();
  seen_[box] = static_cast<std::uint8_t>(sides);
  move_on(box, sides, 0, -1);
  for (int index = 0; index < std::ssize(found_); ++index) {
    const Destination from = found_[index];
    move_on(from.square, zones_.joined(from.square, from.side), from.length, index);
  }
  seen_[box] = 0;
  for (const Destination& destination : found_) seen_[destination.square] = 0;
  return found_;
}

void MacroMoves::move_on(Square box, Zones::Sides sides, int length, int previous) {
  while (sides != 0) {
    const auto side = static_cast<Heading>(pop_lowest(sides));
    const BoxMove move{box, direction_.player_side(side)};
    if (!direction_.has_room(move, others_)) continue;
    const Square to = direction_.destination(move);
    if ((seen_[to] >> ordinal(side) & 1) != 0) continue;
    seen_[to] |= zones_.joined(to, side);
    found_.push_back({to, side, length + 1, previous});
  }
}

std::vector<BoxMove> MacroMoves::moves_to(Square square, Heading side) const {
  const auto last = std::ranges::find_if(found_, [&](const Destination& destination) {
    return destination.square == square && destination.side == side;
  });
  std::vector<BoxMove> moves;
  for (auto index = last - found_.begin(); index >= 0; index = found_.at(index).previous) {
    const Heading heading = direction_.player_side(found_.at(index).side);
    moves.push_back({direction_.maze.next(found_[index].square, opposite(heading)), heading});
  }
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace gridproof::sokoban
