#pragma once

#include "gridproof/model/solution.hpp"

namespace gridproof {

/// A rule that every solution of a level must fire. It is known by its words, as its line may move.
struct NeededRule {
  std::string text;
  bool is_proved = false;

  friend bool operator==(const NeededRule&, const NeededRule&) = default;
};

/// What a baseline stores about one level, for a later check to compare with.
struct Record {
  std::string name;
  /// The lines of the level's outline, or just a hash of a very long one.
  std::vector<std::string> board;
  Verdict verdict = Verdict::unknown;
  Score score;
  std::vector<std::string> moves;
  /// A hash of the board and the rules. If it is unchanged, a different result is due to a longer
  /// or shorter search, not to an edit. A proved result omits it if `board` holds the rules too.
  std::string fingerprint;
  std::vector<NeededRule> needed_rules = {};  // NOLINT(*-redundant-member-init): may be left out

  friend bool operator==(const Record&, const Record&) = default;
};

struct Baseline {
  std::string kind;
  std::vector<Record> records;
};

}  // namespace gridproof
