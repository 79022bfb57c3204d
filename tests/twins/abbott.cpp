#include <fmt/format.h>

#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "support/levels.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

struct NaiveMaze {
  using Spot = std::pair<int, int>;
  using Walker = std::pair<Spot, char>;

  int rows = 9;
  int cols = 9;
  Walker start;
  Spot goal;
  std::map<Walker, std::string> signs;
  std::set<std::pair<Spot, Spot>> walls;
  std::set<Spot> solid;
  std::string rule;

  static Spot ahead(Spot spot, char heading) {
    return {spot.first + int{heading == 'S'} - int{heading == 'N'},
            spot.second + int{heading == 'E'} - int{heading == 'W'}};
  }

  static char after_turn(char heading, char turn) {
    const std::map<char, std::string> results{
        {'F', "NESW"}, {'R', "ESWN"}, {'U', "SWNE"}, {'L', "WNES"}};
    return results.at(turn)[std::string("NESW").find(heading)];
  }

  std::vector<Walker> next(Walker walker, bool is_first_step) const {
    const std::string allowed = signs.contains(walker) ? signs.at(walker) : rule;
    std::vector<Walker> walkers;
    for (const char turn : is_first_step ? "F" : allowed) {
      const char heading = after_turn(walker.second, turn);
      const Spot to = ahead(walker.first, heading);
      if (to.first < 1 || to.first > rows || to.second < 1 || to.second > cols) continue;
      if (solid.contains(to) || walls.contains(std::minmax(walker.first, to))) continue;
      walkers.emplace_back(to, heading);
    }
    return walkers;
  }

  std::optional<Score> shortest() const {
    std::set<Walker> now{start};
    for (int steps = 1; steps <= 4 * rows * cols && !now.empty(); ++steps) {
      std::set<Walker> then;
      for (const Walker& walker : now) {
        for (const Walker& moved : next(walker, steps == 1)) {
          if (moved.first == goal) return Score{steps, {}};
          then.insert(moved);
        }
      }
      if (then == now) break;
      now = then;
    }
    return std::nullopt;
  }

  NaiveGame game() const {
    using State = std::pair<Walker, bool>;  // and whether the first step is yet to come
    const auto moves_from = [*this](const State& state) {
      std::vector<NaiveMove<State>> moves;
      for (const Walker& walker : next(state.first, state.second))
        moves.push_back({{walker.second}, {walker, false}});
      return moves;
    };
    return game_of(State{start, true}, moves_from, [at = goal](const State& state) {
      return !state.second && state.first.first == at;
    });
  }

  std::vector<NaiveGame> without_each_sign() const {
    std::vector<NaiveGame> games;
    for (const auto& [walker, turns] : signs) {
      NaiveMaze less = *this;
      less.signs.erase(walker);
      games.push_back(less.game());
    }
    return games;
  }

  std::string sign_lines() const {
    std::string text;
    for (const auto& [walker, turns] : signs) {
      text += fmt::format("{} {} {}{} *\n", walker.first.first, walker.first.second, walker.second,
                          turns.empty() ? "-" : turns);
    }
    return text;
  }

  char symbol(Spot spot) const {
    if (spot == start.first) return "^>v<"[std::string("NESW").find(start.second)];
    return solid.contains(spot) ? '#' : '.';
  }

  std::string board(bool with_walls) const {
    std::string border = "+";
    for (int col = 1; col <= cols; ++col) border += "-+";
    std::string text = with_walls ? border + '\n' : "";
    for (int row = 1; row <= rows; ++row) {
      std::string cells = with_walls ? "|" : "";
      std::string below = "+";
      for (int col = 1; col <= cols; ++col) {
        cells += symbol({row, col});
        cells += walls.contains({{row, col}, {row, col + 1}}) ? '|' : ' ';
        below += walls.contains({{row, col}, {row + 1, col}}) ? "-+" : " +";
      }
      text += cells + '\n' + (with_walls ? below + '\n' : "");
    }
    return text;
  }
};

std::string random_turns(Random& random, std::string_view letters) {
  std::string turns;
  while (turns.empty()) {
    for (const char turn : letters) {
      if (random.one_in(2)) turns += turn;
    }
  }
  return turns;
}

Specimen random_maze(Random& random, std::string_view family) {
  const bool is_contest = family.starts_with("contest");
  const int most = family == "contest_large" ? 12 : 5;
  const int rows = random.between(2, most);
  const int cols = random.between(2, most);
  const auto spot = [&] {
    return NaiveMaze::Spot{random.between(1, rows), random.between(1, cols)};
  };
  const std::string_view compass = "NESW";

  NaiveMaze maze;
  maze.rows = is_contest ? std::max(rows, 9) : rows;
  maze.cols = is_contest ? std::max(cols, 9) : cols;
  maze.start = {spot(), random.pick(compass)};
  maze.goal = spot();
  const std::string_view letters = uses(family, "u_turns") ? "LFRU" : "LFR";
  const bool has_rule = !is_contest && family != "walls";
  if (has_rule) maze.rule = random_turns(random, letters);
  for (int i = 0; family != "turn_rule" && i < rows * cols * (has_rule ? 1 : 10); ++i) {
    const bool is_closed = !is_contest && random.one_in(10);
    maze.signs[{spot(), random.pick(compass)}] = is_closed ? "" : random_turns(random, letters);
  }
  for (int i = 0; i < rows * cols / 5; ++i) {
    const auto at = spot();
    if (uses(family, "walls"))
      maze.walls.emplace(at, NaiveMaze::ahead(at, random.one_in(2) ? 'E' : 'S'));
    const auto block = spot();
    if (uses(family, "solid_cells") && block != maze.start.first && block != maze.goal) {
      maze.solid.insert(block);
    }
  }

  const auto [row, col] = maze.start.first;
  const std::string text =
      is_contest
          ? fmt::format("Maze\n{} {} {} {} {}\n{}0\nEND\n", row, col, maze.start.second,
                        maze.goal.first, maze.goal.second, maze.sign_lines())
          : test::level_file(
                "abbott",
                fmt::format("goal = [{}, {}]\nturns = '{}'\nu_turns = {}\nboard = '''\n{}'''\n"
                            "signs = '''\n{}'''",
                            maze.goal.first, maze.goal.second, test::replaced(maze.rule, "U", ""),
                            maze.rule.ends_with('U'), maze.board(uses(family, "walls")),
                            maze.sign_lines()));
  const bool has_only_signs = maze.walls.empty() && maze.solid.empty() && maze.signs.size() < 30;
  return {text,
          maze.shortest(),
          {},
          [game = maze.game()](const Solution& found) { return game.is_won_by(found.moves); },
          maze.game(),
          has_only_signs ? maze.without_each_sign() : std::vector<NaiveGame>()};
}

}  // namespace

NaiveGame read_abbott(const std::string& text) {
  std::istringstream in(text);
  NaiveMaze maze;
  std::string word;
  auto& [entrance, first_step] = maze.start;
  in >> word >> entrance.first >> entrance.second >> first_step >> maze.goal.first >>
      maze.goal.second;
  for (NaiveMaze::Spot spot; in >> spot.first && spot.first != 0 && in >> spot.second;) {
    while (in >> word && word != "*") maze.signs[{spot, word[0]}] = word.substr(1);
  }
  return maze.game();
}

Twin abbott() {
  return {"abbott",
          {{"contest", 200},
           {"contest_large", 30},
           {"walls", 100},
           {"solid_cells", 100},
           {"turn_rule", 100},
           {"signs_over_rule", 100},
           {"u_turns", 100},
           {"all", 200}},
          random_maze};
}

}  // namespace gridproof::twin
