#pragma once

#include <string>
#include <vector>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// One figure of an analysis, for a person.
struct Statement {
  std::string label;
  std::string text;
  MoveList moves;  ///< the moves that demonstrate it
};

std::vector<Statement> statements_of(const Analysis& analysis);

/// "15,135", "at least 15,135" or "unknown"
std::string in_words(const Measure<std::string>& count);
std::string in_words(const Measure<std::uint64_t>& count);

/// "par falls to 12"
std::string in_words(const Need& need);

/// Why the analysis is incomplete, and its caveat. Empty if there is neither.
std::string reservation_about(const Analysis& analysis);

/// "no change for 2 of 5"
std::string summary_of_needs(const std::vector<Need>& needs);

/// "3, and there are no more"
std::string summary_of_solutions(const Analysis& analysis, int wanted);

}  // namespace gridproof
