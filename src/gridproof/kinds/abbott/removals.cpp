#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/abbott/kind.hpp"

namespace gridproof::abbott {
namespace {

bool is_solid(const Maze& maze, Cell cell) {
  return maze.junctions[cell].walls() != 0 && cell != maze.entrance && cell != maze.goal &&
         std::ranges::all_of(kHeadings, [&](Heading side) { return maze.is_closed(cell, side); });
}

void open_up(Maze& maze, Cell cell) {
  const Maze before = maze;
  for (const Heading side : kHeadings) {
    const Cell beyond = cell + step(side);
    if (maze.size().contains(beyond) && !is_solid(before, beyond)) maze.remove_wall(cell, side);
  }
}

}  // namespace

void for_each_removal(const Maze& maze, const RemovalVisitor<Maze>& visit) {
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    for (const Heading arrival : kHeadings) {
      if (!junction.has_sign(arrival)) continue;
      const Turns turns = junction.sign(arrival);
      visit({fmt::format("the sign {}{} at {}", letter(arrival),
                         turns == 0 ? "-" : letters_of(turns), label_of(cell)),
             [=](Maze& copy) { copy.junctions[cell].remove_sign(arrival); }});
    }
    if (is_solid(maze, cell))
      return visit({"the solid cell " + label_of(cell), [=](Maze& copy) { open_up(copy, cell); }});
    for (const Heading side : {Heading::east, Heading::south}) {
      if ((junction.walls() & only(side)) == 0 || is_solid(maze, cell + step(side))) continue;
      visit({fmt::format("the wall {} of {}", word(side), label_of(cell)),
             [=](Maze& copy) { copy.remove_wall(cell, side); }});
    }
  });
}

}  // namespace gridproof::abbott
