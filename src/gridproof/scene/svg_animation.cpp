#include "gridproof/scene/svg_animation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "gridproof/scene/svg_markup.hpp"

namespace gridproof::svg {
namespace {

constexpr double kOpeningSeconds = 1.0;
constexpr double kClosingSeconds = 2.0;
constexpr double kLongestLoopSeconds = 120;  // longer ones are played faster
constexpr double kFadeShare = 0.25;          // the part of a frame's travel that a fade takes

std::string position(Cell cell) { return fmt::format("{} {}", cell.col * kUnit, cell.row * kUnit); }

}  // namespace

Animation::Animation(const Scene& scene)
    : scene_(scene), start_times_{0}, duration_(kOpeningSeconds) {
  for (const Frame& frame : std::span(scene.frames()).subspan(1)) {
    start_times_.push_back(duration_);
    duration_ += frame.travel + frame.pause;
  }
  duration_ += kClosingSeconds;
}

double Animation::time_in(std::size_t frame, double part) const {
  return start_times_[frame] + part * scene_.frames()[frame].travel;
}

std::string Animation::attributes(Keys keys) const {
  keys.insert(keys.begin(), {0, keys.front().second});
  keys.emplace_back(duration_, keys.back().second);
  keys.erase(std::ranges::unique(keys).begin(), keys.end());
  std::vector<std::string> times;
  std::vector<std::string> values;
  for (const auto& [time, value] : keys) {
    times.push_back(fmt::format("{:.6f}", time / duration_));
    values.push_back(value);
  }
  return fmt::format(R"(dur="{:.2f}s" repeatCount="indefinite" keyTimes="{}" values="{}")",
                     std::min(duration_, kLongestLoopSeconds), fmt::join(times, ";"),
                     fmt::join(values, ";"));
}

std::string Animation::fade(Keys keys) const {
  if (keys.empty()) return {};
  return fmt::format(R"(<animate attributeName="opacity" {}/>)", attributes(std::move(keys)));
}

std::string Animation::shown_during(std::size_t first, std::size_t end) const {
  Keys keys;
  if (first > 0) keys = {{start_times_[first], "0"}, {start_times_[first], "1"}};
  if (end < start_times_.size()) {
    keys.insert(keys.end(), {{start_times_[end], "1"}, {start_times_[end], "0"}});
  }
  return fade(keys);
}

std::string Animation::motion(const Track& track) const {
  Keys keys;
  for (std::size_t i = 1; i < track.size(); ++i) {
    const auto& [frame, sprite] = track[i];
    if (sprite.cell == track[i - 1].second.cell) continue;
    keys.emplace_back(time_in(frame, 0), position(track[i - 1].second.cell));
    keys.emplace_back(time_in(frame, 1), position(sprite.cell));
  }
  if (keys.empty()) return {};
  return fmt::format(R"(<animateTransform attributeName="transform" type="translate" {}/>)",
                     attributes(std::move(keys)));
}

/// A `use` element for one of a track's styles, visible only in the frames that have that style.
std::string Animation::use_of_style(const Track& track, StyleId style,
                                    std::string_view prefix) const {
  Keys keys;
  for (std::size_t i = 0; i < track.size(); ++i) {
    const auto& [frame, sprite] = track[i];
    if (sprite.style != style) continue;
    const bool was_there = i > 0 && track[i - 1].first + 1 == frame;
    if (frame > 0 && (!was_there || track[i - 1].second.style != style)) {
      keys.insert(keys.end(), {{time_in(frame, 0), "0"}, {time_in(frame, kFadeShare), "1"}});
    }
    const bool stays = i + 1 < track.size() && track[i + 1].first == frame + 1;
    const StyleId next = stays ? track[i + 1].second.style : style;
    if (frame + 1 < start_times_.size() && (!stays || next != style)) {
      const bool is_replaced = stays && !scene_.styles()[next].shapes.empty();
      keys.insert(keys.end(), {{time_in(frame + 1, 0), "1"},
                               {time_in(frame + 1, is_replaced ? kFadeShare : 1), "0"}});
    }
  }
  const bool starts_hidden = !keys.empty() && keys.front().second == "0";
  return use_of(prefix, style, {}, fade(keys), starts_hidden);
}

std::string Animation::elements(std::string_view prefix) const {
  std::string markup;
  for (const auto& [sprite, since] : scene_.traces()) {
    if (scene_.styles()[sprite.style].shapes.empty()) continue;
    const Keys keys =
        since == 0 ? Keys() : Keys{{time_in(since, 1 - kFadeShare), "0"}, {time_in(since, 1), "1"}};
    markup += use_of(prefix, sprite.style, sprite.cell, fade(keys), since > 0) + '\n';
  }

  std::map<std::uint64_t, Track> tracks;  // a higher id is drawn on top
  for (std::size_t frame = 0; frame < scene_.frames().size(); ++frame) {
    for (const Sprite& sprite : scene_.frames()[frame].sprites) {
      tracks[sprite.id].emplace_back(frame, sprite);
    }
  }
  for (const auto& [id, track] : tracks) {
    std::set<StyleId> styles;
    for (const auto& [frame, sprite] : track) {
      if (!scene_.styles()[sprite.style].shapes.empty()) styles.insert(sprite.style);
    }
    if (styles.empty()) continue;
    markup += fmt::format(R"svg(<g transform="translate({})">{})svg",
                          position(track.front().second.cell), motion(track));
    for (const StyleId style : styles) markup += use_of_style(track, style, prefix);
    markup += "</g>\n";
  }
  return markup;
}

}  // namespace gridproof::svg
