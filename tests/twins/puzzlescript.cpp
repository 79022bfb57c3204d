// One game, written both in PuzzleScript and by hand: crates are pushed onto targets, and may
// slide.
#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "support/games.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

struct Warehouse {
  using Position = std::pair<Cell, std::set<Cell>>;

  Size size;
  std::set<Cell> walls;
  std::set<Cell> targets;
  Position start;
  bool crates_slide = false;

  bool is_won(const Position& position) const {
    return std::ranges::includes(position.second, targets);
  }

  Position after(Position position, char key) const {
    auto& [player, crates] = position;
    const Cell way = step(kHeadings[std::string_view("URDL").find(key)]);
    const auto is_free = [&, &others = crates](Cell cell) {
      return size.contains(cell) && !walls.contains(cell) && !others.contains(cell);
    };
    if (Cell crate = player + way; crates.contains(crate) && is_free(crate + way)) {
      crates.erase(crate);
      do {
        crate = crate + way;
      } while (crates_slide && is_free(crate + way));
      crates.insert(crate);
    }
    if (is_free(player + way)) player = player + way;
    return position;
  }

  std::optional<Score> best() const {
    std::map<Position, int> lengths{{start, 0}};
    for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
      if (is_won(queue.front())) return Score{lengths[queue.front()], {}};
      for (const char key : std::string_view("URDL")) {
        const Position next = after(queue.front(), key);
        if (lengths.emplace(next, lengths[queue.front()] + 1).second) queue.push_back(next);
      }
    }
    return std::nullopt;
  }

  NaiveGame game() const {
    const auto moves_from = [*this](const Position& position) {
      std::vector<NaiveMove<Position>> moves;
      for (const char key : std::string_view("URDL"))
        moves.push_back({{key}, after(position, key)});
      return moves;
    };
    return game_of(start, moves_from,
                   [*this](const Position& position) { return is_won(position); });
  }

  std::string rows() const {
    std::string text;
    for_each_cell(size, [&](Cell cell) {
      char symbol = walls.contains(cell) ? '#' : '.';
      if (targets.contains(cell)) symbol = 't';
      if (start.second.contains(cell)) symbol = 'a';
      text += cell == start.first ? 'p' : symbol;
      if (cell.col + 1 == size.cols) text += ' ';
    });
    return text;
  }
};

Specimen random_warehouse(Random& random, std::string_view family) {
  Warehouse house;
  house.size = family == "wide" ? Size{3, 23} : Size{random.between(3, 5), random.between(4, 5)};
  house.crates_slide = family == "sliding";
  std::vector<Cell> cells;
  for_each_cell(house.size, [&](Cell cell) { cells.push_back(cell); });
  random.shuffle(cells);
  auto next = cells.begin();
  house.start.first = *next++;
  for (int crates = family == "wide" ? 1 : random.between(1, 2); crates > 0; --crates) {
    house.start.second.insert(*next++);
    house.targets.insert(*next++);
  }
  house.walls.insert(next, next + random.below(3));

  test::SmallGame game{"[ > Player | a ] -> [ > Player | > a ]", house.rows(), "all t on a"};
  if (house.crates_slide)
    game.rules =
        "[ > Player | a | no a no Wall ] -> [ > Player | | > a ];+ [ > a | no a no Wall no Player "
        "] -> [ | > a ]";
  if (family == "decorated")
    game.rules += ";late [ Player no cd ] -> [ Player random cd ];late random [ c ] -> [ d ]";
  return {game.text(), house.best(), std::nullopt,
          [naive = house.game()](const Solution& found) { return naive.is_won_by(found.moves); },
          house.game()};
}

}  // namespace

Twin puzzlescript() {
  return {"puzzlescript",
          {{"pushing", 60}, {"sliding", 150}, {"wide", 30}, {"decorated", 60}},
          random_warehouse};
}

}  // namespace gridproof::twin
