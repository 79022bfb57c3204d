// Each pruning rule, on every position that can be reached in many small levels.
#include <gtest/gtest.h>

#include <deque>

#include "gridproof/kinds/sokoban/solve/macro_moves.hpp"
#include "gridproof/kinds/sokoban/solve/problem.hpp"
#include "support/levels.hpp"
#include "twins/sokoban.hpp"

namespace gridproof::test {
namespace {

using sokoban::BoxMove;
using sokoban::Layout;
using sokoban::Square;
using sokoban::SquareSet;
using twin::NaiveSokoban;

sokoban::Board board_of(const NaiveSokoban& position) {
  sokoban::Board board(position.size());
  for_each_cell(board.size(), [&](Cell cell) {
    const auto tile_if = [&](std::string_view symbols, sokoban::Tile tile) {
      return position.has(cell, symbols) ? tile : 0;
    };
    board[cell] = tile_if("#", sokoban::kWall) | tile_if(".*+", sokoban::kGoal) |
                  tile_if("$*", sokoban::kBox) | tile_if("@+", sokoban::kPlayer);
  });
  return board;
}

/// A small level, and the truth about all its positions.
struct Warehouse {
  explicit Warehouse(const NaiveSokoban& start)
      : reached(start.reachable(6000)),
        wins(NaiveSokoban::winnable(reached)),
        problem(board_of(start), sokoban::area_in_play(board_of(start)), start.player(), budget) {}

  Layout layout_of(const NaiveSokoban& position) const {
    return {problem.maze.squares_with(sokoban::kBox, board_of(position)),
            problem.maze.square_of(position.player())};
  }

  SquareSet area_of(const Layout& layout) const {
    SquareSet area = problem.maze.no_squares();
    problem.maze.flood(layout.player, layout.boxes, area);
    return area;
  }

  std::map<NaiveSokoban, NaiveSokoban::Records> reached;
  std::map<NaiveSokoban, NaiveSokoban::Records> wins;
  Budget budget;
  sokoban::Problem problem;
};

template <class Check>
void for_each_position(Check check) {
#ifdef GRIDPROOF_SANITIZED
  constexpr int kLevels = 25;
#else
  constexpr int kLevels = 200;
#endif
  Random random(1);
  for (int level = 0; level < kLevels && !testing::Test::HasFailure(); ++level) {
    Warehouse warehouse(NaiveSokoban::random(random, {random.between(5, 7), random.between(6, 7)},
                                             random.between(2, 4)));
    for (const auto& [position, cost] : warehouse.reached)
      check(warehouse, position, warehouse.layout_of(position));
  }
}

TEST(SokobanPruning, NoDeadlockCanBeWon) {
  std::map<std::string, int> found;
  for_each_position([&](Warehouse& warehouse, const NaiveSokoban& position, const Layout& layout) {
    sokoban::Problem& problem = warehouse.problem;
    const SquareSet area = warehouse.area_of(layout);
    SquareSet scratch = area;
    const auto any_box = [&](auto is_deadlock) {
      return std::ranges::any_of(layout.boxes.list(), is_deadlock);
    };
    std::string first;
    for (const auto& [rule, fires] :
         {std::pair{"dead square", !layout.boxes.is_within(problem.forward.direction.live)},
          {"freeze", any_box([&](Square box) {
             return problem.forward.direction.is_freeze_deadlock(layout.boxes, box, scratch);
           })},
          {"matching", problem.forward.bound.of(layout) == kLost},
          {"corral", any_box([&](Square box) {
             return problem.corrals.is_deadlock(layout.boxes, area, box);
           })}}) {
      EXPECT_FALSE(fires && warehouse.wins.contains(position)) << rule << '\n'
                                                               << position.as_text();
      if (fires && first.empty()) ++found[first = rule];
    }
  });
  EXPECT_EQ(found.size(), 4) << "each rule finds some deadlock that the ones before it miss";
}

TEST(SokobanPruning, TheBoundIsNeverTooHighAndFallsByAtMostOneAPush) {
  int exact = 0;
  for_each_position([&](Warehouse& warehouse, const NaiveSokoban& position, const Layout& layout) {
    const int bound = warehouse.problem.forward.bound.of(layout);
    if (const auto win = warehouse.wins.find(position); win != warehouse.wins.end()) {
      EXPECT_LE(bound, win->second.pushes) << position.as_text();
      exact += bound == win->second.pushes && bound > 0 ? 1 : 0;
    }
    for (const auto& [name, next] : position.successors()) {
      EXPECT_LE(bound - (name < "a" ? 1 : 0),
                warehouse.problem.forward.bound.of(warehouse.layout_of(next)))
          << position.as_text() << name;
    }
  });
  EXPECT_GT(exact, 0);
}

TEST(SokobanPruning, PullingBackRulesOutNoPositionOfASolution) {
  for_each_position([&](Warehouse& warehouse, const NaiveSokoban& position, const Layout& layout) {
    if (!warehouse.wins.contains(position)) return;
    sokoban::End& end = warehouse.problem.backward;
    EXPECT_TRUE(layout.boxes.is_within(end.direction.live)) << position.as_text();
    EXPECT_LE(end.bound.of(layout), warehouse.reached.at(position).pushes) << position.as_text();
    Layout unpacked = layout;
    warehouse.problem.codec.unpack(warehouse.problem.codec.pack(layout), unpacked);
    EXPECT_TRUE(unpacked.boxes == layout.boxes && unpacked.player == layout.player);
  });
}

/// The least that a win costs if it starts with one of these pushes.
NaiveSokoban::Records best_through(const std::vector<BoxMove>& pushes, const Warehouse& warehouse,
                                   const NaiveSokoban& position) {
  NaiveSokoban::Records best{kLost, kLost};
  std::map<NaiveSokoban, int> walks{{position, 0}};
  for (std::deque queue{position}; !queue.empty(); queue.pop_front()) {
    const int steps = walks.at(queue.front()) + 1;
    for (const auto& [name, next] : queue.front().successors()) {
      if (name >= "a" && walks.emplace(next, steps).second) queue.push_back(next);
      if (name >= "a" || !warehouse.wins.contains(next)) continue;
      const BoxMove push{warehouse.problem.maze.square_of(next.player()),
                         kHeadings.at(std::string_view("URDL").find(name))};
      if (std::ranges::count(pushes, push) == 0) continue;
      best = {std::min(best.moves, steps + warehouse.wins.at(next).moves),
              std::min(best.pushes, 1 + warehouse.wins.at(next).pushes)};
    }
  }
  return best;
}

TEST(SokobanPruning, PiCorralsKeepTheFewestPushesButNotTheFewestMoves) {
  int longer = 0;
  for_each_position([&](Warehouse& warehouse, const NaiveSokoban& position, const Layout& layout) {
    if (!warehouse.wins.contains(position) || position.is_won()) return;
    std::vector<BoxMove> pushes;
    warehouse.problem.list_moves(warehouse.problem.forward.direction, layout.boxes,
                                 warehouse.area_of(layout), pushes);
    const auto [fewest_moves, fewest_pushes] = best_through(pushes, warehouse, position);
    EXPECT_EQ(fewest_pushes, warehouse.wins.at(position).pushes) << position.as_text();
    longer += fewest_moves > warehouse.wins.at(position).moves ? 1 : 0;
  });
  EXPECT_GT(longer, 0);
}

TEST(SokobanPruning, ZonesAreTheAreasThatABoxLeaves) {
  Random random(2);
  for (int level = 0; level < 100; ++level) {
    const sokoban::Maze maze(
        sokoban::area_in_play(board_of(NaiveSokoban::random(random, {9, 12}, 0))));
    sokoban::Zones zones(maze);
    zones.analyse(random.pick(maze.floor().list()), maze.no_squares());
    maze.floor().for_each([&](Square box) {
      SquareSet boxes = maze.no_squares();
      SquareSet area = boxes;
      boxes.add(box);
      int areas = 0;
      maze.for_each_area(boxes, [&](Square player) {
        ++areas;
        maze.flood(player, boxes, area);
        const sokoban::Zones::Sides joined = zones.joined(box, zones.side_facing(box, player));
        for (const Heading side : kHeadings) {
          const Square beside = maze.next(box, side);
          EXPECT_EQ((joined >> ordinal(side) & 1) != 0,
                    beside != sokoban::kNoSquare && area.has(beside));
        }
      });
      EXPECT_EQ(zones.count(box), areas);
    });
  }
}

}  // namespace
}  // namespace gridproof::test
