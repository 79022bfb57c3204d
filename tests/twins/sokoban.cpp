#include "twins/sokoban.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "gridproof/base/text.hpp"
#include "support/levels.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

using SokobanRecords = std::map<NaiveSokoban, NaiveSokoban::Records>;

/// Puts `thing` in a cell and keeps its goal. It is `-`, `$` or `@`.
void put(NaiveSokoban& position, Cell cell, char thing) {
  const bool is_goal = position.has(cell, ".*+");
  position.rows[cell.row][cell.col] = is_goal ? ".*+"[std::string_view("-$@").find(thing)] : thing;
}

/// Lowers the records until no edge improves one. An edge is a position, and whether it is a push.
template <class EdgesOf>
bool relax(SokobanRecords& records, std::size_t most, EdgesOf edges_of) {
  std::deque<NaiveSokoban> queue;
  for (const auto& [position, cost] : records) queue.push_back(position);
  for (; !queue.empty() && records.size() <= most; queue.pop_front()) {
    const auto [moves, pushes] = records.at(queue.front());
    for (const auto& [next, is_push] : edges_of(queue.front())) {
      auto& known =
          records.try_emplace(next, NaiveSokoban::Records{INT32_MAX, INT32_MAX}).first->second;
      const NaiveSokoban::Records offered{moves + 1, pushes + (is_push ? 1 : 0)};
      if (offered.moves < known.moves || offered.pushes < known.pushes) queue.push_back(next);
      known = {std::min(known.moves, offered.moves), std::min(known.pushes, offered.pushes)};
    }
  }
  return queue.empty();
}

bool is_connected(const NaiveSokoban& position) {
  std::set<Cell> seen;
  for (std::vector open{position.player()}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    if (position.has(cell, "#") || !seen.insert(cell).second) continue;
    for (const Heading heading : kHeadings) open.push_back(cell + step(heading));
  }
  return std::ssize(seen) + std::ranges::count(position.as_text(), '#') == position.size().area();
}

NaiveGame sokoban_game(const NaiveSokoban& start) {
  const auto moves_from = [](const NaiveSokoban& position) {
    std::vector<NaiveMove<NaiveSokoban>> moves;
    for (const auto& [name, next] : position.successors()) moves.push_back({name, next});
    return moves;
  };
  return game_of(start, moves_from, [](const NaiveSokoban& position) { return position.is_won(); });
}

std::vector<NaiveGame> without_each_wall_and_box(const NaiveSokoban& start) {
  std::vector<NaiveGame> games;
  for_each_cell({start.size().rows - 2, start.size().cols - 2}, [&](Cell inner) {
    const Cell cell = inner + Cell{1, 1};
    const auto is_wall = [&](Heading side) { return start.has(cell + step(side), "#"); };
    if (!start.has(cell, "#$*") ||
        (start.has(cell, "#") && std::ranges::all_of(kHeadings, is_wall)))
      return;
    NaiveSokoban less = start;
    less.rows[cell.row][cell.col] = '-';
    std::set<std::pair<int, Cell>> goals;
    for_each_cell(start.size(), [&](Cell goal) {
      if (start.has(cell, "$") && start.has(goal, ".+"))
        goals.emplace(walking_distance(cell, goal), goal);
    });
    if (!goals.empty()) {
      const Cell goal = goals.begin()->second;
      less.rows[goal.row][goal.col] = start.has(goal, "+") ? '@' : '-';
    }
    games.push_back(sokoban_game(less));
  });
  return games;
}

/// Adds a blind passage on the right, which makes the board so many cells wider.
NaiveSokoban with_passage(NaiveSokoban small, int length, Random& random) {
  const int passage = random.between(1, small.size().rows - 2);
  small.rows[passage].back() = '-';
  for (int row = 0; row < small.size().rows; ++row)
    small.rows[row] += std::string(length - 1, row == passage ? '-' : '#') + '#';
  return small;
}

Specimen random_sokoban(Random& random, std::string_view family) {
  while (true) {
    NaiveSokoban start =
        family == "crowded"
            ? NaiveSokoban::random(random, {6, 6}, random.between(4, 6))
            : NaiveSokoban::random(random, {random.between(4, 6), random.between(5, 7)},
                                   random.between(1, 2));
    if (family == "two_words") start = with_passage(start, 20, random);
    if (family == "wide") start = with_passage(start, random.between(58, 70), random);
    const SokobanRecords positions = start.reachable(2500);
    if (positions.empty() || start.is_won() || !is_connected(start)) continue;
    const SokobanRecords wins = NaiveSokoban::winnable(positions);
    const NaiveGame game = sokoban_game(start);
    return {family == "contest"
                ? "Level\n" + start.as_text()
                : test::level_file("sokoban", "board = '''\n" + start.as_text() + "'''"),
            wins.contains(start) ? std::optional(Score{wins.at(start).moves, {}}) : std::nullopt,
            std::nullopt,
            [game](const Solution& found) { return game.is_won_by(found.moves); },
            game,
            family == "small" ? without_each_wall_and_box(start) : std::vector<NaiveGame>()};
  }
}

}  // namespace

NaiveSokoban NaiveSokoban::random(Random& random, Size size, int boxes) {
  NaiveSokoban position{std::vector(size.rows, std::string(size.cols, '#'))};
  std::vector<Cell> cells;
  for_each_cell({size.rows - 2, size.cols - 2},
                [&](Cell cell) { cells.push_back(cell + Cell{1, 1}); });
  random.shuffle(cells);
  for (int index = 0; const auto [row, col] : cells) {
    const char piece = index < boxes ? '*' : '@';
    position.rows[row][col] = index <= boxes ? piece : "#----"[random.below(5)];
    ++index;
  }
  if (!is_connected(position)) return NaiveSokoban::random(random, size, boxes);
  for (int steps = 0; steps < 60 * boxes; ++steps) {
    const Cell from = position.player();
    const Cell way = step(random.pick(kHeadings));
    if (position.has(from + way, "#$*")) continue;
    const bool pulls = position.has(from - way, "$*");
    if (pulls) put(position, from - way, '-');
    put(position, from, pulls ? '$' : '-');
    put(position, from + way, '@');
  }
  if (const Cell from = random.pick(cells), to = random.pick(cells);
      position.has(from, "$*") && position.has(to, "-.")) {
    put(position, from, '-');
    put(position, to, '$');
  }
  return position;
}

Cell NaiveSokoban::player() const {
  int row = 0;
  while (rows[row].find_first_of("@+") == std::string::npos) ++row;
  return {row, static_cast<int>(rows[row].find_first_of("@+"))};
}

bool NaiveSokoban::is_won() const {
  return std::ranges::all_of(
      rows, [](const std::string& row) { return row.find('$') == std::string::npos; });
}

std::map<std::string, NaiveSokoban> NaiveSokoban::successors() const {
  std::map<std::string, NaiveSokoban> all;
  const Cell from = player();
  for (const Heading heading : kHeadings) {
    const Cell to = from + step(heading);
    const bool pushes = has(to, "$*");
    if (has(to, "#") || (pushes && has(to + step(heading), "#$*"))) continue;
    NaiveSokoban next = *this;
    put(next, from, '-');
    put(next, to, '@');
    if (pushes) put(next, to + step(heading), '$');
    all[{(pushes ? "URDL" : "urdl")[ordinal(heading)]}] = next;
  }
  return all;
}

SokobanRecords NaiveSokoban::reachable(std::size_t most) const {
  SokobanRecords records{{*this, {0, 0}}};
  const auto edges_of = [](const NaiveSokoban& position) {
    std::vector<std::pair<NaiveSokoban, bool>> edges;
    for (const auto& [name, next] : position.successors()) edges.emplace_back(next, name < "a");
    return edges;
  };
  return relax(records, most, edges_of) ? records : SokobanRecords();
}

SokobanRecords NaiveSokoban::winnable(const SokobanRecords& positions) {
  std::map<NaiveSokoban, std::vector<std::pair<NaiveSokoban, bool>>> parents;
  SokobanRecords records;
  for (const auto& [position, cost] : positions) {
    if (position.is_won()) records[position] = {0, 0};
    for (const auto& [name, next] : position.successors())
      parents[next].emplace_back(position, name < "a");
  }
  relax(records, positions.size(), [&](const NaiveSokoban& position) { return parents[position]; });
  return records;
}

std::string NaiveSokoban::as_text() const {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

NaiveGame read_sokoban(const std::string& text) {
  NaiveSokoban start;
  for_each_line(text, [&](std::string_view line) {
    if (line.starts_with('#')) start.rows.push_back(test::replaced(std::string(line), " ", "-"));
  });
  return sokoban_game(start);
}

Twin sokoban() {
  return {"sokoban",
          {{"contest", 40}, {"small", 80}, {"crowded", 40}, {"two_words", 30}, {"wide", 30}},
          random_sokoban};
}

}  // namespace gridproof::twin
