#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/prune/abstraction.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::puzzlescript {

/// For each placement of the player and of one or two objects, the fewest keys that win in an
/// abstraction. Play needs at least as many from any position that has those placements.
class PatternDatabase {
 public:
  enum class Objects : std::uint8_t { one, two };

  static std::uint64_t entries_for(const Abstraction& abstraction, Objects objects);

  /// Returns nothing if it would take longer than `nanoseconds`, which are counted and not timed.
  static std::optional<PatternDatabase> build(const Game& game, const Abstraction& abstraction,
                                              Objects objects, std::int64_t nanoseconds,
                                              Meter& meter);

  /// How long it took to build.
  std::int64_t nanoseconds() const { return nanoseconds_; }

  /// The greatest bound that one or two of the objects give, or `kLost`. The arguments are indices
  /// into `Abstraction::players` and `Abstraction::objects`.
  int keys_to_win(int player, std::span<const Origin> objects) const {
    const Keys* const alone = &keys_[row_of(player, kUntracked) * columns_];
    Keys most = alone[kUntracked];
    for (const Origin object : objects) most = std::max(most, alone[object]);
    for (std::size_t count = 1; rows_ > 1 && count < objects.size(); ++count) {
      const Keys* const paired = alone + objects[count] * columns_;
      for (const Origin other : objects.first(count)) most = std::max(most, paired[other]);
    }
    return most == kNever ? kLost : most;
  }

 private:
  class Builder;
  /// A greater number is stored as the greatest below `kNever`.
  using Keys = std::uint8_t;
  static constexpr Keys kNever = 255;

  PatternDatabase(const Abstraction& abstraction, Objects objects);

  std::size_t row_of(int player, Origin object) const { return player * rows_ + object; }

  // For each player there is a column for each object. With pairs there is a row for each, too.
  std::size_t columns_;
  std::size_t rows_;
  std::vector<Keys> keys_;
  std::int64_t nanoseconds_ = 0;
};

}  // namespace gridproof::puzzlescript
