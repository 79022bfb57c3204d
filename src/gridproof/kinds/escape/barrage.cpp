#include "gridproof/kinds/escape/barrage.hpp"

#include <algorithm>

namespace gridproof::escape {

Barrage::Barrage(const std::vector<Stream>& streams, const PlaneLayout& layout, Budget& budget)
    : plane_words_(layout.words()), cost_per_second_(layout.words()) {
  std::vector<Track> tracks;
  tracks.reserve(streams.size());
  for (const Stream& stream : streams) {
    const int origin = layout.bit_of(stream.turret.cell);
    tracks.push_back({stream, origin, layout.bit_of(stream.landing(1)) - origin});
  }
  const auto period_of = [](const Track& track) { return track.stream.turret.period; };
  // Within a period, the streams whose first bullet flies longest come first.
  std::ranges::sort(tracks, {}, [&](const Track& track) {
    return std::pair(period_of(track),
                     -std::int64_t{track.stream.turret.phase} - track.stream.range);
  });
  for (auto first = tracks.begin(); first != tracks.end();) {
    const auto last =
        std::ranges::upper_bound(first, tracks.end(), period_of(*first), {}, period_of);
    add_period({first, last}, budget);
    first = last;
  }
  for (std::size_t index = 0; index < wheels_.size(); ++index) {
    established_ = std::max(established_, wheels_[index].established);
    for (std::size_t longer = index + 1; longer < wheels_.size(); ++longer) {
      if (wheels_[longer].period % wheels_[index].period == 0) wheels_[index].merges_into = longer;
    }
  }
}

void Barrage::add_period(std::span<const Track> tracks, Budget& budget) {
  // With a longer period, clearing a wheel's planes costs more than the wheel saves.
  constexpr int kLongestWheel = 64;
  // These costs were measured. The unit is one word of a plane that is in the cache.
  constexpr std::size_t kWordsThatStayCached = 16'384;
  constexpr int kCostPerUncachedWord = 8;
  constexpr int kCostPerLooseStream = 64;
  constexpr int kCostPerLooseBullet = 8;

  const int period = tracks.front().stream.turret.period;
  std::int64_t landings = 0;
  int established = 0;
  for (const Track& track : tracks) {
    landings += track.stream.range;
    established = std::max(established, track.stream.turret.phase + track.stream.range);
  }
  const std::int64_t loose_cost =
      kCostPerLooseStream * std::ssize(tracks) + kCostPerLooseBullet * landings / period;
  const bool stays_cached = period * plane_words_ <= kWordsThatStayCached;
  const auto wheel_cost =
      static_cast<std::int64_t>(plane_words_) * (stays_cached ? 1 : kCostPerUncachedWord);
  if (period <= kLongestWheel && wheel_cost < loose_cost) {
    wheels_.push_back({period,
                       Plane(period * plane_words_, &budget),
                       {tracks.begin(), tracks.end()},
                       established,
                       std::nullopt});
    cost_per_second_ += wheel_cost;
  } else {
    loose_.insert(loose_.end(), tracks.begin(), tracks.end());
    cost_per_second_ += loose_cost;
  }
}

/// Marks where each stream's first bullet lands, in the seconds from `after + 1` to `until`.
void Barrage::plot(Wheel& wheel, int after, int until) const {
  for (int time = after + 1; time <= std::min(until, wheel.established); ++time) {
    Word* const plane = &wheel.planes[time % wheel.period * plane_words_];
    for (const Track& track : wheel.tracks) {
      const int age = time - track.stream.turret.phase;
      if (age > track.stream.range) break;
      if (age >= 1) set_bit(plane, track.origin + age * track.stride);
    }
  }
}

/// Shorter periods come first, so what a wheel is given it also passes on.
void Barrage::merge_wheels() {
  for (const Wheel& wheel : wheels_) {
    if (!wheel.merges_into) continue;
    Plane& longer = wheels_[*wheel.merges_into].planes;
    for (std::size_t first = 0; first < longer.size(); first += wheel.planes.size()) {
      for (std::size_t word = 0; word < wheel.planes.size(); ++word)
        longer[first + word] |= wheel.planes[word];
    }
  }
}

void Barrage::turn_wheels() {
  ++time_;
  for (auto plane = planes_.begin(); auto& [wheel, first_word] : in_use_) {
    const Plane& planes = wheels_[wheel].planes;
    first_word += plane_words_;
    if (first_word == planes.size()) first_word = 0;
    *plane++ = &planes[first_word];
  }
}

void Barrage::seek(int time) {
  if (time == time_ + 1 && time_ > established_) return turn_wheels();
  if (time < std::min(time_, established_)) {
    for (Wheel& wheel : wheels_) std::ranges::fill(wheel.planes, 0);
    time_ = 0;
  }
  if (time_ < established_) {
    for (Wheel& wheel : wheels_) plot(wheel, time_, time);
    if (time >= established_) merge_wheels();
  }
  time_ = time;
  in_use_.clear();
  planes_.clear();
  for (std::size_t index = 0; index < wheels_.size(); ++index) {
    const Wheel& wheel = wheels_[index];
    if (time >= established_ && wheel.merges_into) continue;
    in_use_.push_back({index, time % wheel.period * plane_words_});
    planes_.push_back(&wheel.planes[in_use_.back().first_word]);
  }
}

void Barrage::strike_loose_bullets(Plane& cells) const {
  for (const Track& track : loose_) {
    track.stream.for_each_bullet(
        time_, [&](int age) { clear_bit(cells.data(), track.origin + age * track.stride); });
  }
}

}  // namespace gridproof::escape
