#include "gridproof/kinds/sokoban/solve/matching_bound.hpp"

namespace gridproof::sokoban {

MatchingBound::MatchingBound(const Direction& direction, WorkMeter& meter)
    : direction_(direction),
      meter_(meter),
      frozen_(direction.maze.words()),
      area_(direction.maze.words()),
      open_table_(direction, direction.maze.floor().lowest(), frozen_, meter),
      matching_(direction, meter) {}

int MatchingBound::of(const Layout& layout) {
  direction_.find_frozen(layout.boxes, frozen_);
  if (!frozen_.is_within(direction_.targets)) return kLost;
  return matching_.cost(layout, table_for(layout.player));
}

const DistanceTable& MatchingBound::table_for(Square player) {
  if (frozen_.empty()) return open_table_;
  direction_.maze.flood(player, frozen_, area_);
  meter_.add(std::int64_t{60} * area_.words());
  table_key_.assign(area_.data(), area_.data() + area_.words());
  if (const auto known = tables_.find(table_key_); known != tables_.end()) return known->second;

  constexpr std::uint64_t kMostBytes = 64 << 20;
  if (table_bytes_ > std::min(kMostBytes, meter_.budget().memory_left() / 8)) {
    matching_.forget_table();
    tables_.clear();
    table_bytes_ = 0;
  }
  const DistanceTable& table =
      tables_.try_emplace(table_key_, direction_, area_.lowest(), frozen_, meter_).first->second;
  table_bytes_ += table.bytes();
  return table;
}

}  // namespace gridproof::sokoban
