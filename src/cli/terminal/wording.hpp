#pragma once

#include "gridproof/api/json.hpp"
#include "gridproof/model/wording.hpp"

namespace gridproof::cli {

/// `mazes.in, level 2 "Spiral" (abbott)`
std::string heading_of(const api::Subject& subject);

/// `game.txt:104, level 2`, in which editors and terminals take the first part for a link.
std::string place_of(const api::Subject& subject, std::string_view title);

Tint tint_of(Verdict verdict);

/// Prints why the move was refused, and returns the exit code.
int report_refusal(const Refusal& refusal);

std::vector<std::string> words_of(std::string_view text);

/// Prints moves, wrapped to the terminal's width.
void print_moves(Moves moves, int indent);

}  // namespace gridproof::cli
