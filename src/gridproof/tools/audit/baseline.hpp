#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/model/level.hpp"
#include "gridproof/model/record.hpp"

namespace gridproof {

/// A record of the level's name, board and fingerprint, with no result yet.
Record record_of(const Level& level);

/// Whether the level plays as it did when the record was made. Empty if that is unknown, as for a
/// game with its own rules whose record has no fingerprint.
std::optional<bool> is_untouched(const Level& level, const Record& before);

/// For each of `now`, the index of the same level in `before`, if any. Levels are matched by their
/// boards first, then by their names, then by similar boards, and last by their neighbours.
std::vector<std::optional<std::size_t>> pair_levels(std::span<const Record> before,
                                                    std::span<const Record> now);

}  // namespace gridproof
