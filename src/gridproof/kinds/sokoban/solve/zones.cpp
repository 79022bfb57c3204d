#include "gridproof/kinds/sokoban/solve/zones.hpp"

namespace gridproof::sokoban {

void Zones::analyse(Square root, const SquareSet& obstacles) {
  for (const Square square : order_) nodes_[square] = {};
  order_.clear();
  const auto enter = [&](Square entered, Square parent) {
    order_.push_back(entered);
    Node& node = nodes_[entered];
    node.entry = node.low = static_cast<std::uint16_t>(order_.size());
    node.parent = static_cast<std::int16_t>(parent);
    return entered;
  };
  for (Square at = enter(root, kNoSquare); at != kNoSquare;) {
    Node& node = nodes_[at];
    Square unseen = kNoSquare;
    while (node.sides_tried < kHeadings.size() && unseen == kNoSquare) {
      const Square to = maze_->next(at, static_cast<Heading>(node.sides_tried++));
      if (covers(to)) {
        node.low = std::min(node.low, nodes_[to].entry);
      } else if (to != kNoSquare && !obstacles.has(to)) {
        unseen = to;
      }
    }
    if (unseen != kNoSquare) {
      at = enter(unseen, at);
      continue;
    }
    node.exit = static_cast<std::uint16_t>(order_.size() + 1);
    at = node.parent;
    if (at != kNoSquare) nodes_[at].low = std::min(nodes_[at].low, node.low);
  }

  for (const Square square : std::span(order_).subspan(1)) {
    Node& node = nodes_[square];
    Node& parent = nodes_[node.parent];
    const bool is_cut_off = node.low >= parent.entry;
    node.component = is_cut_off ? node.entry : parent.component;
    node.zones = 1;
    parent.zones += is_cut_off ? 1 : 0;
  }
}

Heading Zones::side_facing(Square box, Square player) const {
  Heading upwards = Heading::north;
  for (const Heading side : kHeadings) {
    const Square beside = maze_->next(box, side);
    if (!covers(beside)) continue;
    const Node& node = nodes_[beside];
    const int entry = nodes_[player].entry;
    if (node.parent == box && entry >= node.entry && entry < node.exit) return side;
    if (beside == nodes_[box].parent) upwards = side;
  }
  return upwards;
}

}  // namespace gridproof::sokoban
