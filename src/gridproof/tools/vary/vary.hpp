#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/model/variation.hpp"

namespace gridproof {

/// A level, and the figures by which it is ranked.
struct VariedLevel {
  std::shared_ptr<const Level> level;
  /// The proved par, or a construction's own measure.
  int par = 0;
  /// How many moves of this shortest solution do more than walk.
  int actions = 0;
  MoveList moves;
};

struct Variations {
  /// The longest par first. Each is proved to meet the request, and no two are the same puzzle.
  std::vector<VariedLevel> levels;
  /// The level that was varied, if its par could be proved.
  std::optional<VariedLevel> original;
  /// How many changed levels were searched.
  std::int64_t candidates = 0;
  Seconds elapsed{};
  /// What ended the search. It is empty while the search goes on, or if it was of no more use.
  std::optional<Limit> limit;
};

/// Is given what stopping now would return, and whether its levels have changed. It is called on
/// the caller's thread, many times a second.
using VariationListener = std::function<void(const Variations&, bool has_news)>;

/// "5 variations of 9120 candidates in 8.0 s; the level itself has par 8, 2 actions"
std::string summary_of(const Variations& variations);

/// Changes a level at random, and climbs towards a longer par and more actions. `limits.time` and
/// `limits.states` are for the whole search, and one of them must be set. Unless the time runs out,
/// the result depends only on the origin, the request and `limits.states`.
/// Throws `Unsupported` if the request makes no sense for this level.
Variations find_variations(const Origin& origin, const VariationRequest& request,
                           const Limits& limits, const VariationListener& listener = {});

}  // namespace gridproof
