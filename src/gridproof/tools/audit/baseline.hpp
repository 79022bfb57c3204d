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

/// All but the result.
Record record_of(const Level& level);

/// Whether the level plays as it did when the record was made. Empty if the record does not tell,
/// as a proof about a game with rules of its own may have no fingerprint.
std::optional<bool> is_untouched(const Level& level, const Record& before);

/// For each of `now`, the index in `before` of the same level, as it was. Levels are known by
/// their boards first, then by their names, then by a likeness, and last by their neighbours.
std::vector<std::optional<std::size_t>> pair_levels(std::span<const Record> before,
                                                    std::span<const Record> now);

}  // namespace gridproof
