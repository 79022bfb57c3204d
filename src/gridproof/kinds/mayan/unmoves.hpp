#pragma once

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/mayan/board.hpp"

/// Moves played backwards. Few random boards can be cleared, but most that are built this way can.
namespace gridproof::mayan {

/// Inserts a block at height `y`. Returns false if the column is full or lower than `y`.
bool insert_block(Puzzle& puzzle, int x, int y, Colour colour);

bool has_run(const Puzzle& puzzle);

/// Undoes a random move that set off a cascade of `runs` runs, in colours up to `colours`. With
/// `are_crossed`, each is a row and a column that cross. Returns false, with no change, on failure.
bool unmove(Puzzle& puzzle, Random& random, int runs, int colours, bool are_crossed = false);

/// Numbers the colours from 1 without gaps, and returns how many there are.
int renumber_colours(Puzzle& puzzle);

int count_blocks(const Puzzle& puzzle);

}  // namespace gridproof::mayan
