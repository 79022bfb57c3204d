#pragma once

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/mayan/board.hpp"

/// Play run backwards. Few random boards can be cleared, but most of those made this way can.
namespace gridproof::mayan {

/// Slips a block into a column, if it has room and is at least `y` high.
bool insert_block(Puzzle& puzzle, int x, int y, Colour colour);

bool has_run(const Puzzle& puzzle);

/// Undoes a move that set off a cascade of `runs` runs, in colours up to `colours`. With
/// `are_crossed` they come two at a time, crossing. Returns false, with no change, if it finds
/// none.
bool unmove(Puzzle& puzzle, Random& random, int runs, int colours, bool are_crossed = false);

/// Numbers the colours from 1 without gaps, and returns how many there are.
int renumber_colours(Puzzle& puzzle);

int count_blocks(const Puzzle& puzzle);

}  // namespace gridproof::mayan
