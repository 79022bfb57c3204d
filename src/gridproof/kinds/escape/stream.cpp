#include "gridproof/kinds/escape/stream.hpp"

#include <numeric>

namespace gridproof::escape {

bool Stream::hits(Cell cell, int time) const {
  const int distance = walking_distance(turret.cell, cell);
  const int age = distance / turret.speed;
  return age >= 1 && age <= oldest_at(time) && landing(age) == cell &&
         (time - turret.phase - age) % turret.period == 0;
}

Grid<std::uint8_t> obstacles_of(const Field& field) {
  Grid<std::uint8_t> obstacles(field.size);
  for (const Cell wall : field.walls) obstacles[wall] = 1;
  for (const Turret& turret : field.turrets) obstacles[turret.cell] = 1;
  return obstacles;
}

std::vector<Stream> streams_of(const Field& field, const Grid<std::uint8_t>& obstacles) {
  std::vector<Stream> streams;
  streams.reserve(field.turrets.size());
  for (const Turret& turret : field.turrets) {
    const Cell forward = step(turret.heading);
    int clear = 0;
    for (Cell cell = turret.cell + forward; field.size.contains(cell) && obstacles[cell] == 0;
         cell = cell + forward) {
      ++clear;
    }
    if (clear >= turret.speed) streams.push_back({turret, clear / turret.speed});
  }
  return streams;
}

std::optional<Cycle> cycle_of(const std::vector<Stream>& streams) {
  std::int64_t established = 0;
  std::int64_t period = 1;
  for (const Stream& stream : streams) {
    established = std::max(established, std::int64_t{stream.turret.phase} + stream.range);
    if (period % stream.turret.period != 0) period = std::lcm(period, stream.turret.period);
    if (established + period > kHorizon) return std::nullopt;
  }
  return Cycle{static_cast<int>(established), static_cast<int>(period)};
}

}  // namespace gridproof::escape
