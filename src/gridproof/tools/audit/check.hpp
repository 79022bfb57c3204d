#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/tools/audit/baseline.hpp"
#include "gridproof/tools/solve/improve.hpp"

namespace gridproof {

/// Something that a check reports about a level.
struct Finding {
  enum class Weight : std::uint8_t {
    note,
    doubt,  ///< what was once proved could not be proved again
    change,
  };

  Weight weight = Weight::change;
  std::string_view type;  ///< "par_fell"
  std::string message;    ///< "par fell from 41 to 12"
  /// The moves that demonstrate it, if any do.
  std::vector<std::string> moves;
};

struct CheckResult {
  /// What this check has shown. The stored solution is kept unless a better one was found.
  Record record;
  std::vector<Finding> findings;
  double seconds = 0;
  /// The caveat of the search's `Solution`.
  std::string caveat = {};  // NOLINT(*-redundant-member-init): may be left out
  /// The solution that the baseline held.
  MoveList stored_moves = {};  // NOLINT(*-redundant-member-init): may be left out

  bool has(Finding::Weight weight) const;
  bool has_type(std::string_view type) const;
  bool is_unconfirmed() const { return has_type("unconfirmed") || has_type("rule_unconfirmed"); }
};

/// Solves a level and compares it with its old record. `before` is null for a new level.
CheckResult check_level(const Level& level, const Record* before, const Limits& limits);

/// Makes a record of a designer's solution, which must win, and looks for a short cut.
CheckResult check_own_solution(const Level& level, const OfferedSolution& own,
                               const Limits& limits);

/// What a baseline should hold after a check. If the search proved less than an earlier one, the
/// old record is kept, unless the level has changed.
Record record_to_store(const Level& level, const Record* before, const CheckResult& result);

CheckResult result_for_removed(const Record& before);

/// "par 12", "unsolvable", "par unconfirmed, at most 14"
std::string summary_of(const Record& record);

}  // namespace gridproof
