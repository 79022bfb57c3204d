#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/escape/plane.hpp"
#include "gridproof/kinds/escape/stream.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::escape {

/// All the bullets in flight, as bit planes.
///
/// If a stream hits a cell at time T, it hits it again at T + period, whatever its heading and
/// speed. So the streams of one period share a *wheel* of that many planes, in which plane T mod
/// period shows their bullets at time T. No plane is ever shifted: each second only adds the cell
/// that each stream's first bullet has reached. If a period has too few bullets to pay for a wheel,
/// they are *loose*, and are computed one by one. Once no wheel changes any more, each is merged
/// into one whose period is a multiple of its own.
class Barrage {
 public:
  Barrage(const std::vector<Stream>& streams, const PlaneLayout& layout, Budget& budget);

  /// Moves to any second. The one after the current second is cheapest.
  void seek(int time);

  /// The current second's plane of each wheel.
  std::span<const Word* const> planes() const { return planes_; }

  /// Clears the cells on which a loose bullet lands in the current second.
  void strike_loose_bullets(Plane& cells) const;

  /// About how much work a second takes, in words touched.
  std::int64_t cost_per_second() const { return cost_per_second_; }

 private:
  /// A stream in terms of bits: a bullet of age `a` lands on bit `origin + a * stride`.
  struct Track {
    Stream stream;
    int origin = 0;
    int stride = 0;
  };

  struct Wheel {
    int period = 1;
    Plane planes;
    std::vector<Track> tracks;
    int established = 0;  // from this second on, the planes no longer change
    std::optional<std::size_t> merges_into;
  };

  struct PlaneInUse {
    std::size_t wheel;
    std::size_t first_word;
  };

  void add_period(std::span<const Track> tracks, Budget& budget);
  void merge_wheels();
  void turn_wheels();
  void plot(Wheel& wheel, int after, int until) const;

  std::size_t plane_words_;
  std::vector<Wheel> wheels_;
  std::vector<Track> loose_;
  std::vector<PlaneInUse> in_use_;  // where `planes_` point
  std::vector<const Word*> planes_;
  std::int64_t cost_per_second_;
  int established_ = 0;  // the second from which all wheels are, and are merged
  int time_ = 0;
};

}  // namespace gridproof::escape
