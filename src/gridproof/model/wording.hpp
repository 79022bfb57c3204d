#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/input_error.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/stored_solution.hpp"

/// Results in words.
namespace gridproof {

/// " (swaps 1, cost 12)", or nothing.
std::string in_brackets(const std::vector<Figure>& figures);

/// "12 moves (swaps 1, cost 12)", or "33 moves (8 pushes)"
std::string in_words(const Score& score);

/// "optimal: 12 moves", "unknown: the time limit was reached; ..."
std::string in_words(const Solution& solution);

/// The same without the verdict and the caveat: "12 moves".
std::string detail_of(const Solution& solution);

/// "stored: 14 moves", and why it does not win, if it does not.
std::string in_words(const StoredSolution& stored);

/// What one of a pack's remarks says, without the "warning: " that it may start with.
std::string_view message_of(const InputError& remark);

/// `move 7 ("W") turns left at ...`
std::string in_words(const Refusal& refusal);

}  // namespace gridproof
