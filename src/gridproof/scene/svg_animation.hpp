#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/scene/scene.hpp"

namespace gridproof::svg {

/// A scene's frames as a loop in SMIL, which plays even inside an `img`, where scripts do not.
/// A viewer that cannot animate shows the first frame.
class Animation {
 public:
  explicit Animation(const Scene& scene);

  /// The traces and the sprites, with styles defined under `prefix`.
  std::string elements(std::string_view prefix) const;

  /// An `animate` element that shows its parent only from frame `first` until frame `end`.
  std::string shown_during(std::size_t first, std::size_t end) const;

 private:
  /// Key frames: times and values, which are interpolated linearly.
  using Keys = std::vector<std::pair<double, std::string>>;
  /// One id's sprite in each frame that has it.
  using Track = std::vector<std::pair<std::size_t, Sprite>>;

  double time_in(std::size_t frame, double part) const;
  std::string attributes(Keys keys) const;
  std::string fade(Keys keys) const;
  std::string motion(const Track& track) const;
  std::string use_of_style(const Track& track, StyleId style, std::string_view prefix) const;

  const Scene& scene_;
  std::vector<double> start_times_;  // when the transition to each frame begins
  double duration_ = 0;
};

}  // namespace gridproof::svg
