#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/tools/audit/baseline.hpp"

namespace gridproof {

/// Something that a designer should hear of a level.
struct Finding {
  enum class Weight : std::uint8_t {
    note,
    doubt,  ///< what was once proved could not be proved again
    change,
  };

  Weight weight = Weight::change;
  std::string_view type;  ///< "par_fell"
  std::string message;    ///< "par fell from 41 to 12"
  /// Those that show it, if any do.
  std::vector<std::string> moves;
};

struct CheckResult {
  /// What this check has shown. A stored solution stays while none is better.
  Record record;
  std::vector<Finding> findings;
  double seconds = 0;
  /// That of the search.
  std::string caveat = {};  // NOLINT(*-redundant-member-init): may be left out

  bool has(Finding::Weight weight) const;
  bool has_type(std::string_view type) const;
};

/// Solves a level and compares it with its old record. Null means that the level is new.
CheckResult check_level(const Level& level, const Record* before, const Limits& limits);

/// What a baseline should hold after a check. A search that gets less far than an earlier one takes
/// nothing away: the old record stays unless the level has changed.
Record record_to_store(const Level& level, const Record* before, const CheckResult& result);

CheckResult result_for_removed(const Record& before);

/// "par 12", "unsolvable", "par unconfirmed, at most 14"
std::string summary_of(const Record& record);

}  // namespace gridproof
