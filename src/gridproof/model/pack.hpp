#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridproof/base/input_error.hpp"
#include "gridproof/model/kind.hpp"

namespace gridproof {

/// The levels of one file.
struct Pack {
  const Kind* kind = nullptr;  ///< null only with an `error`
  Levels levels;
  /// The mistake at which reading stopped. The levels before it are complete. A mistake that
  /// spoils only one level may be left with that level instead.
  std::optional<InputError> error;
  /// Warnings, and further mistakes.
  // NOLINTNEXTLINE(*-redundant-member-init): lets callers leave it out
  std::vector<InputError> remarks = {};
  /// The line on which each level starts; empty for a contest's input.
  std::vector<std::int64_t> first_lines = {};  // NOLINT(*-redundant-member-init)
  /// The limits for a kind whose reading can be costly, such as a game with many rules.
  Limits reading_limits = {};  // NOLINT(*-redundant-member-init)
  /// The limit that cut the reading short. The levels exist, but every search reports this limit.
  std::optional<Limit> limit = {};  // NOLINT(*-redundant-member-init)
};

}  // namespace gridproof
