#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/grid.hpp"
#include "gridproof/model/setting.hpp"
#include "gridproof/model/shard.hpp"

namespace gridproof {

/// A range of whole numbers that includes both ends.
struct Range {
  static constexpr int kOpen = std::numeric_limits<int>::max();

  int min = 0;
  int max = kOpen;

  /// How far a value lies outside the range, or 0 if it is inside.
  int miss(int value) const { return value < min ? min - value : std::max(value, max) - max; }
};

/// Reads `5`, `5..9`, `5..` or `..9`.
std::optional<Range> parse_range(std::string_view text);

/// Reads `10x8`, the width first, or `8` for a square.
std::optional<Size> parse_board_size(std::string_view text);

/// Which levels to generate. For anything left unset, the kind chooses what suits the size.
struct LevelRequest {
  std::optional<Size> size;
  std::optional<Range> length;
  bool is_unique = false;  ///< one shortest solution
  bool is_unsolvable = false;
  bool has_no_dead_ends = false;
  bool is_hardest = false;      ///< the longest par that the time allows
  bool is_for_contest = false;  ///< the levels must fit the kind's contest format
  int count = 1;
  std::uint64_t seed = 0;
  Shard shard;
  /// The kind's own options as typed, by name. For example, "--blocks" maps to "18..".
  std::map<std::string, std::string, std::less<>> options;

  // These read an option, and throw `Unsupported` or `InputError` if it is invalid.
  bool has(std::string_view option) const { return options.contains(option); }
  Range range(std::string_view option, Range usual, Range allowed) const;
  int number(std::string_view option, int usual, Range allowed) const;
  /// Reads an option as a level file's value. Words need no quotes, and commas make a list.
  std::optional<Setting> setting(std::string_view option) const;
  Size size_or(Size usual, int least_side, int most_side) const;
};

/// Unless `is_possible`, throws `Unsupported` to say that the request is impossible, and why.
void require(bool is_possible, std::string_view reason);

}  // namespace gridproof
