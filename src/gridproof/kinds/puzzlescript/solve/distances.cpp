#include "gridproof/kinds/puzzlescript/solve/distances.hpp"

namespace gridproof::puzzlescript {

Distances::Distances(const Program& program, const Mobility& mobility,
                     std::pmr::memory_resource& memory)
    : program_(program),
      mobility_(mobility),
      is_fixed_(mobility.is_fixed()),
      by_source_(&memory),
      queue_(&memory) {}

bool Distances::can_measure_each(std::size_t count) const {
  constexpr std::size_t kMostSources = 24;
  constexpr std::size_t kMostCells = 2048;  // the maps take the square of this
  return count <= kMostSources && program_.cells.size() <= kMostCells;
}

const DistanceMap& Distances::from(int cell) {
  by_source_.resize(program_.cells.size());
  if (by_source_[cell].empty()) {
    DistanceMap map(program_.cells.size(), kNever, by_source_.get_allocator());
    search({&cell, 1}, map);
    by_source_[cell] = std::move(map);
  }
  return by_source_[cell];
}

void Distances::spread(std::span<const int> sources, DistanceMap& map) {
  if (is_fixed_) {
    for (const int cell : sources) map[cell] = 0;
  } else if (can_measure_each(sources.size())) {
    for (const int cell : sources) {
      combine_into(map, from(cell), [](Distance a, Distance b) { return std::min(a, b); });
    }
  } else {
    search(sources, map);
  }
}

void Distances::search(std::span<const int> sources, DistanceMap& map) {
  const Geometry& geometry = program_.geometry;
  queue_.assign(sources.begin(), sources.end());
  for (const int cell : sources) map[cell] = 0;
  for (std::size_t at = 0; at < queue_.size(); ++at) {
    const int cell = queue_[at];
    const Distance further = std::min(map[cell] + 1, kNever - 1);
    for (int direction = 0; direction < kDirections; ++direction) {
      const Cell next = program_.cells[cell] + offset_of(direction);
      if (!test_bit(mobility_.steps[direction].data(), cell) || !geometry.size.contains(next) ||
          map[geometry.index(next)] <= further)
        continue;
      map[queue_.emplace_back(geometry.index(next))] = further;
    }
  }
}

}  // namespace gridproof::puzzlescript
