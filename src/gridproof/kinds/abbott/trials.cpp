#include <set>
#include <tuple>

#include "gridproof/kinds/abbott/contest_format.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/abbott/solver.hpp"

namespace gridproof::abbott {
namespace {

constexpr int kContestSide = 9;
constexpr Turns kContestTurns = kLeft | kForward | kRight;

std::string input_for(const std::vector<Maze>& mazes) {
  return written_by([&](TextWriter& out) {
    for (const Maze& maze : mazes) write_input(maze, out);
    out << "END\n";
  });
}

Maze bare_maze(Random& random, int side) {
  Maze maze;
  maze.name = "Maze" + std::to_string(random.below(100));
  maze.junctions.reset({side, side});
  do {
    maze.entrance = random.cell_in(maze.size());
    maze.first_step = random.pick(kHeadings);
  } while (!maze.size().contains(maze.entrance + step(maze.first_step)));
  maze.goal = random.cell_in(maze.size());
  return maze;
}

/// Adds random turns to the signs of about one in `rarity` of the arrivals.
void add_signs(Maze& maze, Random& random, int rarity) {
  for_each_cell(maze.size(), [&](Cell cell) {
    for (const Heading arrival : kHeadings) {
      const Turns turns = random.below(16) & kContestTurns & maze.turns_within(cell, arrival);
      if (turns != 0 && random.one_in(rarity)) maze.junctions[cell].add_sign(arrival, turns);
    }
  });
}

Maze random_maze(Random& random, Scale scale) {
  Maze maze = bare_maze(random, scale.of(2, kContestSide));
  add_signs(maze, random, random.between(1, 2));
  return maze;
}

/// The cells of a shortest route, or none if there is no solution.
std::vector<Cell> route_of(const Maze& maze) {
  Budget budget;
  RouteFinder finder(budget);
  if (!finder.search(maze, Rules(maze).start())) return {};
  std::vector<Cell> cells{maze.entrance};
  for (const Heading departure : finder.route()) cells.push_back(cells.back() + step(departure));
  return cells;
}

/// Builds mazes along random walks until the shortest route `passes`, or the tries run out.
template <class Test>
Maze maze_where(Random& random, int side, int steps, Test passes) {
  constexpr int kTries = 300;
  Maze maze;
  for (int tries = 0; tries == 0 || (tries < kTries && !passes(route_of(maze))); ++tries) {
    maze = bare_maze(random, side);
    Heading heading = maze.first_step;
    maze.goal = maze.entrance + step(heading);
    for (int left = steps - 1; left > 0;) {
      const Heading departure = random.pick(kHeadings);
      if (departure == opposite(heading) || !maze.size().contains(maze.goal + step(departure)))
        continue;
      maze.junctions[maze.goal].add_sign(heading, turn_between(heading, departure));
      maze.goal = maze.goal + step(heading = departure);
      --left;
    }
    add_signs(maze, random, 8);
  }
  return maze;
}

std::string random_signs(Random& random, Scale scale) {
  return input_for({random_maze(random, scale)});
}

std::string revisits(Random& random, Scale scale) {
  const auto crosses_itself = [](const std::vector<Cell>& route) {
    return std::set(route.begin(), route.end()).size() < route.size();
  };
  return input_for(
      {maze_where(random, scale.of(3, kContestSide), scale.of(6, 80), crosses_itself)});
}

/// The last line of the route has exactly ten items, or just one.
std::string full_lines(Random& random, Scale scale) {
  const int lines = random.between(1, scale.of(1, 3));
  const int items = lines * kItemsPerLine + (random.one_in(3) ? 1 : 0);
  const Maze maze =
      maze_where(random, lines == 1 ? scale.of(4, kContestSide) : kContestSide, items - 1,
                 [&](const std::vector<Cell>& route) { return std::ssize(route) == items; });
  // The judge forgives a stray empty line at the very end, so another maze follows.
  return input_for({maze, bare_maze(random, 2)});
}

/// The goal is the entrance, or the cell after the first step.
std::string near_goal(Random& random, Scale scale) {
  Maze maze = random_maze(random, scale);
  maze.goal = maze.entrance + step(maze.first_step) * (random.one_in(3) ? 1 : 0);
  return input_for({maze});
}

/// Later mazes have fewer signs, so signs that a program fails to clear would open false routes.
std::string many_mazes(Random& random, Scale scale) {
  constexpr std::size_t kLongestName = 20;
  std::vector<Maze> mazes;
  for (int number = 0; number < scale.of(2, 30); ++number) {
    Maze& maze = mazes.emplace_back(bare_maze(random, scale.of(3, kContestSide)));
    add_signs(maze, random, 1 + number % 3);
    if (number % 4 == 3) maze.name.resize(kLongestName, 'z');
  }
  return input_for(mazes);
}

using MazeTaker = std::function<bool(const Maze&)>;

bool offer_fewer_signs(const Maze& maze, const MazeTaker& take) {
  using Arrow = std::tuple<Cell, Heading, Turns>;
  std::vector<Arrow> arrows;
  for_each_cell(maze.size(), [&](Cell cell) {
    for (const Heading arrival : kHeadings) {
      for (const Turns turn : {kLeft, kForward, kRight}) {
        if ((maze.junctions[cell].sign(arrival) & turn) != 0)
          arrows.emplace_back(cell, arrival, turn);
      }
    }
  });
  return offer_fewer(arrows, 0, [&](const std::vector<Arrow>& rest) {
    Maze reduced = maze;
    reduced.junctions.reset(maze.size());
    for (const auto& [cell, arrival, turn] : rest) reduced.junctions[cell].add_sign(arrival, turn);
    return take(reduced);
  });
}

/// Offers the maze with fewer arrows, and then with only a part of its route.
bool simplify_maze(const Maze& maze, const MazeTaker& take) {
  if (offer_fewer_signs(maze, take)) return true;
  const std::vector<Cell> route = route_of(maze);
  for (std::size_t at = 1; at + 1 < route.size(); ++at) {
    Maze earlier_goal = maze;
    earlier_goal.goal = route[at];
    Maze later_entrance = maze;
    later_entrance.entrance = route[at];
    later_entrance.first_step = heading_of(route[at + 1] - route[at]).value_or(maze.first_step);
    if (take(earlier_goal) || take(later_entrance)) return true;
  }
  return false;
}

void simplify(std::string_view input, const Taker& take) {
  Scanner in(input);
  MazeReader reader(in);
  std::vector<Maze> mazes;
  while (const Maze* maze = reader.next()) mazes.push_back(*maze);
  simplify_cases(mazes, take, input_for, simplify_maze);
}

constexpr std::array kFamilies{
    Family{"random signs", random_signs}, Family{"revisiting with another heading", revisits},
    Family{"routes of exactly ten items", full_lines}, Family{"a goal at the entrance", near_goal},
    Family{"state left over between cases", many_mazes}};

}  // namespace

constinit const Trials kTrials{Seconds(3), kFamilies, simplify};

}  // namespace gridproof::abbott
