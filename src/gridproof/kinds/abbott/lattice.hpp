#pragma once

#include <functional>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/kit/drawing.hpp"

/// A board with walls drawn between its cells:
///
///     +---+---+
///     | >   . |
///     +---+   +
///     | G   . |
///     +---+---+
namespace gridproof::abbott {

bool is_lattice(const Setting& board);

/// Sizes the maze and adds its walls, and visits what is drawn inside the cells.
void read_lattice(const Setting& board, Maze& maze,
                  const std::function<void(Cell, const Excerpt&)>& visit);

/// Writes the key `board`.
void write_lattice(const Maze& maze, const std::function<std::string(Cell)>& symbol_at,
                   TextWriter& out);

}  // namespace gridproof::abbott
