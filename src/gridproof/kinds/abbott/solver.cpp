#include "gridproof/kinds/abbott/solver.hpp"

#include <algorithm>

#include "gridproof/base/bits.hpp"

namespace gridproof::abbott {

RouteFinder::RouteFinder(Budget& budget)
    : unused_exits_(&budget), queue_(&budget), route_(&budget) {}

void RouteFinder::open_streets(const Maze& maze) {
  const Size size = maze.size();
  unused_exits_.resize(size.area());
  std::ranges::transform(maze.junctions.cells(), unused_exits_.begin(),
                         [](Junction junction) { return ~junction.walls() & 0xf; });
  const auto close = [&](Cell cell, Heading side) {
    unused_exits_[size.index(cell)] &= ~only(side);
  };
  for (int row = 0; row < size.rows; ++row) {
    close({row, 0}, Heading::west);
    close({row, size.cols - 1}, Heading::east);
  }
  for (int col = 0; col < size.cols; ++col) {
    close({0, col}, Heading::north);
    close({size.rows - 1, col}, Heading::south);
  }
}

bool RouteFinder::search(const Maze& maze, const Rules::State& from) {
  const Size size = maze.size();
  open_streets(maze);
  queue_.resize(std::max<std::size_t>(queue_.size(), 4 * size.area() + 1));

  // Adding `offsets[heading]` to 4 * cell gives the state after a step with that heading.
  std::array<std::uint32_t, 4> offsets{};
  for (const Heading heading : kHeadings) {
    offsets[ordinal(heading)] = 4 * size.index(step(heading)) + ordinal(heading);
  }
  const Junction* const junctions = maze.junctions.cells().data();
  std::uint8_t* const unused_exits = unused_exits_.data();
  Arrival* const queue = queue_.data();
  const auto goal = static_cast<std::uint32_t>(size.index(maze.goal));

  std::uint32_t cell = size.index(from.cell);
  Headings exits = from.has_stepped
                       ? turned(from.heading, maze.turns_at(junctions[cell], from.heading))
                       : only(from.heading);
  std::uint32_t head = 0;
  std::uint32_t tail = 1;
  while (true) {
    exits &= unused_exits[cell];
    unused_exits[cell] ^= exits;
    while (exits != 0) queue[tail++] = {4 * cell + offsets[pop_lowest(exits)], head};

    if (++head == tail) break;
    cell = queue[head].state / 4;
    if (cell == goal) break;
    const auto heading = static_cast<Heading>(queue[head].state % 4);
    exits = turned(heading, maze.turns_at(junctions[cell], heading));
  }
  stored_ = tail;
  expanded_ = head;
  return head != tail;
}

std::span<const Heading> RouteFinder::route() {
  route_.resize(std::max<std::size_t>(route_.size(), expanded_));
  auto first = route_.end();
  for (std::uint32_t at = expanded_; at != 0; at = queue_[at].parent) {
    *--first = static_cast<Heading>(queue_[at].state % 4);
  }
  return {first, route_.end()};
}

Outcome<Heading> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver) {
  return within_limits<Heading>(budget, [&](Outcome<Heading>& outcome) {
    if (rules.is_goal(from)) return outcome.set_optimal({});
    outcome.lower_bound = rules.lower_bound(from);
    RouteFinder finder(budget);
    if (finder.search(rules.maze(), from)) {
      const auto route = finder.route();
      outcome.set_optimal({route.begin(), route.end()});
    } else {
      outcome.verdict = Verdict::unsolvable;
    }
    outcome.effort = finder.effort();
  });
}

}  // namespace gridproof::abbott
