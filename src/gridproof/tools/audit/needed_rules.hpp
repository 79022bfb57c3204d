#pragma once

#include <span>
#include <vector>

#include "gridproof/tools/audit/check.hpp"

/// Guards a designer's intent: that a level cannot be won without certain rules.
namespace gridproof {

/// Returns `earlier` with the rules on these lines added, and without those that the game no longer
/// has. Throws `Unsupported` if a line holds no rule.
std::vector<NeededRule> with_needed_rules(std::vector<NeededRule> earlier, const Level& level,
                                          std::span<const int> lines);

/// Searches for a solution that avoids each rule, within `limits` for each. It adds the rules to
/// the result's record, and a finding for each that is gone, not needed, or not proved needed.
void check_needed_rules(const Level& level, std::vector<NeededRule> rules, const Limits& limits,
                        CheckResult& result);

/// Whether the finding is about such a rule. Storing a new baseline does not make it go away.
bool is_about_needed_rule(const Finding& finding);

}  // namespace gridproof
