#pragma once

#include <string>
#include <string_view>

#include "gridproof/model/record.hpp"

namespace gridproof {

/// The newest format. It adds the rules that a level must use, and is written only if there are
/// any.
inline constexpr int kBaselineFormat = 2;

/// Throws `InputError`.
Baseline read_baseline(std::string_view text);

/// The text holds no level numbers, times or counts of states, so a diff shows only real changes.
std::string baseline_text(const Baseline& baseline);

}  // namespace gridproof
