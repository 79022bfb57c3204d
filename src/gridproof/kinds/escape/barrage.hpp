#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/kinds/escape/plane.hpp"
#include "gridproof/kinds/escape/stream.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::escape {

/// All the bullets in flight, as bits.
///
/// A cell that a stream hits at time T it hits again at T + period, whatever the stream's heading
/// and speed. So the streams of one period share a *wheel* of that many planes, of which the
/// plane T mod period shows their bullets at time T. Nothing is ever shifted: each second adds
/// the cell where a stream's very first bullet has got to. Periods with too few bullets to be
/// worth a wheel have them worked out one by one.
class Barrage {
 public:
  Barrage(const std::vector<Stream>& streams, const PlaneLayout& layout, Budget& budget);

  /// Moves to a second. The next one is cheapest, but any will do.
  void seek(int time);

  /// One plane from each wheel.
  std::span<const Word* const> planes() const { return planes_; }

  /// Clears the cells of the bullets that are in none of the `planes`.
  void strike_loose_bullets(Plane& cells) const;

  /// About how much work a second takes, in words touched.
  std::int64_t cost_per_second() const { return cost_per_second_; }

 private:
  /// A stream whose landing of age `a` is the bit `origin + a * stride`.
  struct Track {
    Stream stream;
    int origin = 0;
    int stride = 0;
  };

  struct Wheel {
    int period = 1;
    Plane planes;
    std::vector<Track> tracks;
    int established = 0;  // when the last first bullet has landed for the last time
  };

  void add_period(std::span<const Track> tracks, Budget& budget);
  void plot(Wheel& wheel, int after, int until) const;

  std::size_t plane_words_;
  std::vector<Wheel> wheels_;
  std::vector<Track> loose_;
  std::vector<const Word*> planes_;
  std::int64_t cost_per_second_;
  int time_ = 0;
};

}  // namespace gridproof::escape
