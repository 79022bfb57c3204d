#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/kinds/escape/field.hpp"

namespace gridproof::escape {

/// The bullets of one turret. Hits happen only at whole seconds, so a bullet matters only where it
/// *lands*: the cell that it is in `age` seconds after firing, for ages from 1 to `range`.
struct Stream {
  Turret turret;
  int range = 0;

  Cell landing(int age) const { return turret.cell + step(turret.heading) * (turret.speed * age); }

  /// The age of the oldest bullet that can be in flight at `time`. It is below 1 if none can be.
  int oldest_at(int time) const { return std::min(range, time - turret.phase); }

  /// Visits the ages of the bullets in flight at `time`, youngest first.
  template <class Visit>
  void for_each_bullet(int time, Visit visit) const {
    const int oldest = oldest_at(time);
    if (oldest < 1) return;
    const int youngest = (time - turret.phase - 1) % turret.period + 1;
    for (std::int64_t age = youngest; age <= oldest; age += turret.period) {
      visit(static_cast<int>(age));
    }
  }

  bool hits(Cell cell, int time) const;
};

/// Whether each cell holds a wall or a turret.
Grid<std::uint8_t> obstacles_of(const Field& field);

/// The streams of those turrets whose bullets land anywhere.
std::vector<Stream> streams_of(const Field& field, const Grid<std::uint8_t>& obstacles);

/// From second `established` on, the bullets of all streams repeat every `period` seconds.
struct Cycle {
  int established = 0;
  int period = 1;
};

/// Returns nothing if the first period of the cycle would end after `kHorizon`.
std::optional<Cycle> cycle_of(const std::vector<Stream>& streams);

}  // namespace gridproof::escape
