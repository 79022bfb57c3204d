#pragma once

#include <string>

#include "gridproof/api/json.hpp"
#include "gridproof/puzzle/level.hpp"

/// Results in words.
namespace gridproof::cli {

/// `mazes.in, level 2 "Spiral" (abbott)`
std::string heading_of(const api::Subject& subject);

/// "12 moves (swaps 1, cost 12)"
std::string in_words(const Score& score);

/// "optimal: 12 moves", "unknown: the time limit was reached; ..."
std::string in_words(const Solution& solution);

/// "stored: 14 moves", and why it does not win, if it does not.
std::string in_words(const StoredSolution& stored);

/// `move 7 ("W") turns left at ...`
std::string in_words(const Refusal& refusal);

}  // namespace gridproof::cli
