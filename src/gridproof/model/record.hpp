#pragma once

#include "gridproof/model/solution.hpp"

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

}  // namespace gridproof
