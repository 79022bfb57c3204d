#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridproof/kinds/sokoban/puzzle.hpp"
#include "gridproof/model/kind.hpp"

/// Recognising, writing and revising packs. They are written as text, never as XML.
namespace gridproof::sokoban {

bool resembles(std::string_view text);

void write_level(const Puzzle& puzzle, TextWriter& out);
void write_pack(std::span<const Level* const> levels, TextWriter& out);

/// A solution is added if it beats all the stored ones in moves, or in pushes. None is removed,
/// because players keep both records, and their own work.
std::string with_better_solutions(std::string_view bytes, const Levels& levels,
                                  const FoundSolutions& found);

std::string with_board(std::string_view text, std::int64_t line, const Level& level);

}  // namespace gridproof::sokoban
