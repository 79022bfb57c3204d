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
  int number = 1;  ///< in the whole request, from 1
  /// The par, or a construction's own measure. Empty if the level is unsolvable.
  std::optional<int> par;
  /// False if the time ran out before all useless elements were taken out.
  bool is_tidy = true;
  /// Levels that are the same up to symmetry have the same form.
  std::string canonical_form = {};  // NOLINT(*-redundant-member-init): may be left out
};

struct Generation {
  /// Sorted by par. Each is proved to meet the request, and no two are the same up to symmetry.
  std::vector<GeneratedLevel> levels;
  /// The requested count, or this shard's part of it.
  int wanted = 0;

  // These are set only if too few levels were made.
  std::optional<Limit> limit;
  std::unique_ptr<const Level> nearest_miss;  ///< may be null
  std::string nearest_in_words;               ///< "par 57, with 3 shortest solutions"
};

/// Whether `level` comes before `other` in `Generation::levels`.
bool comes_before(const GeneratedLevel& level, const GeneratedLevel& other);

/// "made 3 of 5 levels: the time limit was reached"; empty if all were made.
std::string shortfall_in_words(const Generation& generation);

/// Is told how many levels are done, and how many drafts were tried. It is called a few times a
/// second, from any thread, but never from two at once.
using GenerationListener =
    std::function<void(int done, int wanted, std::int64_t drafts, Seconds elapsed)>;

/// Is given each level as soon as it is proved, unless it duplicates an earlier one. It is called
/// from any thread, but never at the same time as itself or a `GenerationListener`.
using LevelListener = std::function<void(GeneratedLevel)>;

/// The time limit is for the whole request. Unless a limit is reached, the levels depend only on
/// the request. Throws `Unsupported` if the request is invalid or clearly impossible.
Generation generate(const Kind& kind, const LevelRequest& request, const Limits& limits,
                    const GenerationListener& listener = {}, const LevelListener& on_level = {});

}  // namespace gridproof
