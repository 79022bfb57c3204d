#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/model/kind.hpp"
#include "gridproof/model/level_request.hpp"

namespace gridproof {

struct GeneratedLevel {
  std::unique_ptr<const Level> level;
  int number = 1;  ///< in the whole order, from 1
  /// For a construction, its own figure. Empty if it is unsolvable.
  std::optional<int> par;
  /// False if the time ran out before all useless elements were taken out.
  bool is_tidy = true;
};

struct Generation {
  /// By par. Each is proved to meet the order, and no two are the same up to symmetry.
  std::vector<GeneratedLevel> levels;
  /// The order's count, or its shard's part of that.
  int wanted = 0;

  // If there are too few.
  std::optional<Limit> limit;
  std::unique_ptr<const Level> nearest_miss;  ///< may be null
  std::string nearest_in_words;               ///< "par 57, with 3 shortest solutions"
};

/// Whether `level` stands before `other` in a delivery.
bool comes_before(const GeneratedLevel& level, const GeneratedLevel& other);

/// "made 3 of 5 levels: the time limit was reached"; empty if all were made.
std::string shortfall_in_words(const Generation& generation);

/// Hears how many levels are done, and how many drafts were tried. It is called from any thread,
/// one at a time, a few times a second.
using GenerationListener =
    std::function<void(int done, int wanted, std::int64_t drafts, Seconds elapsed)>;

/// Is given each level as soon as it is proved, unless it is like one that it was given before. It
/// is called from any thread, and never at the same time as itself or a `GenerationListener`.
using LevelListener = std::function<void(GeneratedLevel)>;

/// The time limit is for the whole order. Unless a limit cuts in, the levels depend only on the
/// order. Throws `Unsupported` if that is no good, or impossible on its face.
Generation generate(const Kind& kind, const LevelRequest& request, const Limits& limits,
                    const GenerationListener& listener = {}, const LevelListener& on_level = {});

}  // namespace gridproof
