#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::abbott {
namespace {

constexpr std::array<std::pair<std::string_view, Turns>, 4> kSignBrushes{
    {{"left", kLeft}, {"forward", kForward}, {"right", kRight}, {"back", kUTurn}}};

Palette palette_for(const Maze& maze) {
  std::vector<Brush> brushes{
      {"wall",
       "Opens or closes the side of a cell.",
       {Shape::line({{0, -0.35}, {0, 0.35}}, 0.14, art::kWall)},
       Brush::Aim::side},
      {"entrance", "Moves the entrance. The first step is through the side that you choose.",
       art::walker(Heading::north), Brush::Aim::side},
      {"goal", "Moves the goal.", art::goal_mark()}};
  for (const auto& [name, turn] : kSignBrushes) {
    brushes.push_back({std::string(name),
                       "Allows or forbids this turn on a sign. A sign stands on the right of the "
                       "street that leads to it.",
                       scaled(0.85, {}, sign_plate(turn)), Brush::Aim::corner});
  }
  brushes.push_back(eraser("Removes a cell's signs and walls."));
  return {std::move(brushes), maze.size(), kMaxSide};
}

void toggle_turn(Maze& maze, Cell cell, Heading arrival, Turns turn) {
  Junction& junction = maze.junctions[cell];
  const Turns turns = junction.sign(arrival) ^ turn;
  junction.remove_sign(arrival);
  if (turns != 0) junction.add_sign(arrival, turns);
}

void open_side(Maze& maze, Cell cell, Heading side) {
  if (maze.size().contains(cell + step(side))) maze.remove_wall(cell, side);
}

void paint(Maze& maze, const Stroke& stroke) {
  const auto& [brush, cell, side] = stroke;
  if (brush == "wall") {
    maze.is_closed(cell, side) ? open_side(maze, cell, side) : maze.add_wall(cell, side);
  } else if (brush == "entrance") {
    maze.entrance = cell;
    maze.first_step = side;
  } else if (brush == "goal") {
    maze.goal = cell;
  } else if (brush == "erase") {
    for (const Heading heading : kHeadings) {
      maze.junctions[cell].remove_sign(heading);
      open_side(maze, cell, heading);
    }
  }
  for (const auto& [name, turn] : kSignBrushes) {
    if (brush == name) toggle_turn(maze, cell, opposite(side), turn);
  }
}

void resize(Maze& maze, Size size) {
  maze.junctions = resized(maze.junctions, size);
  for_each_cell(size, [&](Cell cell) {
    for (const Heading side : kHeadings) {
      if (!size.contains(cell + step(side))) maze.junctions[cell].remove_wall(side);
    }
  });
  maze.entrance = clamped(maze.entrance, size);
  maze.goal = clamped(maze.goal, size);
}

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

constinit const Painter<Maze> kPainter{palette_for, paint, resize};

void for_each_removal(const Maze& maze, const RemovalVisitor<Maze>& visit) {
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    for (const Heading arrival : kHeadings) {
      if (!junction.has_sign(arrival)) continue;
      const Turns turns = junction.sign(arrival);
      visit({fmt::format("the sign {}{} at {}", letter(arrival),
                         turns == 0 ? "-" : letters_of(turns), label_of(cell)),
             [=](Maze& copy) { copy.junctions[cell].remove_sign(arrival); }, cell});
    }
    if (is_solid(maze, cell))
      return visit(
          {"the solid cell " + label_of(cell), [=](Maze& copy) { open_up(copy, cell); }, cell});
    for (const Heading side : {Heading::east, Heading::south}) {
      if ((junction.walls() & only(side)) == 0 || is_solid(maze, cell + step(side))) continue;
      visit({fmt::format("the wall {} of {}", word(side), label_of(cell)),
             [=](Maze& copy) { copy.remove_wall(cell, side); }, cell});
    }
  });
}

}  // namespace gridproof::abbott
