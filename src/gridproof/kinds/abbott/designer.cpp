#include "gridproof/kinds/abbott/designer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::abbott {

Designer::Designer(const LevelRequest& request)
    : size_(request.size_or({7, 7}, 2, 100)),
      is_walled_(request.has("--turns")),
      is_for_contest_(request.is_for_contest) {
  if (const auto rule = request.setting("--turns")) turns_ = read_turn_rule(*rule);
  if (request.has("--u-turns")) turns_ |= kUTurn;
  if (is_for_contest_ && (is_walled_ || (turns_ & kUTurn) != 0))
    throw Unsupported("the abbott contest format cannot hold walls, a turn rule or U-turns");
  const int streets = 4 * size_.area() - 2 * (size_.rows + size_.cols);
  brief_.par = request.length.value_or(
      Range{std::min(size_.area() / (is_walled_ ? 2 : 1) * 3 / 4, 4 * (size_.rows + size_.cols))});
  brief_.patience = 40 * size_.area();
  brief_.stirring = std::min(brief_.patience, 3000);
  require(
      brief_.par.min <= streets,
      fmt::format("a shortest route takes no street twice the same way, so it has at most {} moves",
                  streets));
}

Designer::Designer(const Maze& level, Range)
    : size_(level.size()),
      turns_(level.unsigned_turns),
      is_walled_(!level.has_signs()),
      is_mixed_(level.has_signs() && level.has_walls()),
      is_for_contest_(false) {
  for (const Junction junction : level.junctions.cells()) {
    for (const Heading arrival : kHeadings) turns_ |= junction.sign(arrival);
  }
  require(size_.area() > 2, "the maze has no room for a change");
}

void Designer::put_sign(Maze& maze, Cell cell, Heading arrival, Random& random) const {
  const Turns allowed =
      size_.contains(cell - step(arrival)) ? turns_ & maze.turns_within(cell, arrival) : 0;
  if (allowed == 0) return;
  // Most signs allow a single turn, or there would be short cuts everywhere.
  Turns turns = 0;
  while (turns == 0 || random.one_in(4)) turns |= allowed & (1U << random.below(4));
  maze.junctions[cell].remove_sign(arrival);
  maze.junctions[cell].add_sign(arrival, turns);
}

void Designer::place_entrance(Maze& maze, Random& random) const {
  do {
    maze.entrance = random.cell_in(size_);
    maze.first_step = random.pick(kHeadings);
  } while (maze.entrance == maze.goal || !size_.contains(maze.entrance + step(maze.first_step)));
}

Maze Designer::first(Random& random) const {
  Maze maze;
  maze.junctions.reset(size_);
  maze.unsigned_turns = turns_;
  maze.goal = random.cell_in(size_);
  place_entrance(maze, random);
  for_each_cell(size_, [&](Cell cell) {
    for (const Heading heading : kHeadings) {
      if (!is_walled_) put_sign(maze, cell, heading, random);
      if (is_walled_ && random.one_in(10)) maze.add_wall(cell, heading);
    }
  });
  return maze;
}

bool Designer::edit(Maze& maze, Random& random) const {
  const Cell cell = random.cell_in(size_);
  const Heading heading = random.pick(kHeadings);
  const Junction before = maze.junctions[cell];
  switch (random.below(12)) {
    case 0: maze.goal = cell; return cell != maze.entrance;
    case 1: place_entrance(maze, random); return true;
    default: break;
  }
  if (is_mixed_ ? random.one_in(2) : !is_walled_) {
    put_sign(maze, cell, heading, random);
  } else if ((before.walls() & only(heading)) != 0) {
    maze.remove_wall(cell, heading);
  } else {
    maze.add_wall(cell, heading);
  }
  return maze.junctions[cell] != before;
}

/// The contest has no turn rule, so each arrival that can happen gets a sign.
Maze Designer::finished(Maze maze, int) const {
  if (!is_for_contest_) return maze;
  Maze signposted = maze;
  signposted.junctions.reset(size_);
  signposted.unsigned_turns = 0;
  std::vector<std::pair<Cell, Heading>> arrivals{
      {maze.entrance + step(maze.first_step), maze.first_step}};
  while (!arrivals.empty()) {
    const auto [cell, arrival] = arrivals.back();
    arrivals.pop_back();
    const Turns turns =
        maze.turns_at(maze.junctions[cell], arrival) & maze.turns_within(cell, arrival);
    if (turns == 0 || cell == maze.goal || signposted.junctions[cell].has_sign(arrival)) continue;
    signposted.junctions[cell].add_sign(arrival, turns);
    for (const Heading departure : kHeadings) {
      if ((turned(arrival, turns) & only(departure)) != 0)
        arrivals.emplace_back(cell + step(departure), departure);
    }
  }
  return signposted;
}

std::string Designer::canonical_form(const Maze& maze) {
  return least_image(maze.size(), [&](Cell cell, Symmetry symmetry) {
    // There is a bit for each pair of arrival and exit, and then one for each closed side.
    unsigned bits = 0;
    for (const Heading arrival : kHeadings) {
      const Headings exits = turned(arrival, maze.turns_at(maze.junctions[cell], arrival));
      for (const Heading departure : kHeadings) {
        if ((exits & only(departure)) != 0)
          bits |= only(symmetry.of(departure)) << 4 * ordinal(symmetry.of(arrival));
      }
      if (maze.is_closed(cell, arrival)) bits |= only(symmetry.of(arrival)) << 16;
    }
    return fmt::format("{}{}{}", bits,
                       cell == maze.entrance ? letter(symmetry.of(maze.first_step)) : "",
                       cell == maze.goal ? "G" : "");
  });
}

Pieces Designer::pieces(const Maze& maze) {
  Pieces all{{maze.entrance, "entrance", ordinal(maze.first_step)}, {maze.goal, "goal"}};
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    for (const Heading side : kHeadings) {
      if (junction.has_sign(side))
        all.push_back({cell, "sign", ordinal(side) << 4 | junction.sign(side)});
      if ((junction.walls() & only(side)) != 0) all.push_back({cell, "wall", ordinal(side)});
    }
  });
  return all;
}

}  // namespace gridproof::abbott
