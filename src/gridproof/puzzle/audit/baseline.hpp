#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/puzzle/level.hpp"

namespace gridproof {

/// What is known of one level, to be compared with later.
struct Record {
  std::string name;
  /// The lines of its outline, or just a digest of a very long one.
  std::vector<std::string> board;
  Verdict verdict = Verdict::unknown;
  Score score;
  std::vector<std::string> moves;
  /// Of the board and the rules. If it is the same later, another result comes from a longer or
  /// shorter search and not from a change. A proof needs none where the board holds the rules too.
  std::string fingerprint;

  friend bool operator==(const Record&, const Record&) = default;
};

struct Baseline {
  std::string kind;
  std::vector<Record> records;
};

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
