#pragma once

#include "gridproof/tools/audit/check.hpp"

namespace gridproof {

using Checkup [[deprecated("it is now CheckResult")]] = CheckResult;

[[deprecated("it is now result_for_removed")]] inline CheckResult checkup_for_removed(
    const Record& before) {
  return result_for_removed(before);
}

[[deprecated("it is now summary_of")]] inline std::string standing_of(const Record& record) {
  return summary_of(record);
}

}  // namespace gridproof
