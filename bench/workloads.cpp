#include "workloads.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/random.hpp"

// No call takes two random draws, as compilers differ in which argument comes first.
namespace gridproof::bench {
namespace {

std::string table(std::string_view kind, const std::string& keys) {
  return fmt::format("format = 1\nkind = '{}'\n[[level]]\n{}", kind, keys);
}

std::string board(Size size, const std::function<std::string(Cell)>& symbol_at) {
  std::string text = "board = '''\n";
  for_each_cell(size, [&](Cell cell) {
    text += symbol_at(cell);
    text += cell.col + 1 == size.cols ? '\n' : ' ';
  });
  return text + "'''\n";
}

std::string shuffled_square(Random& random, int side) {
  std::vector<int> numbers(Size{side, side}.area());
  std::iota(numbers.begin(), numbers.end(), 1);
  random.shuffle(numbers);
  std::string text;
  for (int i = 0; i < std::ssize(numbers); ++i) {
    text += std::to_string(numbers[i]);
    text += (i + 1) % side == 0 ? '\n' : ' ';
  }
  return text;
}

/// A route that snakes through every intersection, among signs that only lead back down.
std::string snake_maze(Random& random, int side) {
  const int last_col = side % 2 == 1 ? side : 1;
  std::string text = fmt::format("Snake\n{} 1 E 1 {}\n", side, last_col);
  for_each_cell({side, side}, [&](Cell cell) {
    const bool eastwards = (side - 1 - cell.row) % 2 == 0;
    const bool at_end = cell.col == (eastwards ? side - 1 : 0);
    const char up = eastwards ? 'L' : 'R';
    const char down = eastwards ? 'R' : 'L';
    const std::string_view from_north = random.pick(std::array{"F", "LF", "LFR"});
    fmt::format_to(std::back_inserter(text), "{} {} {}{}{} N{} S{} *\n", cell.row + 1, cell.col + 1,
                   eastwards ? 'E' : 'W', at_end ? up : 'F',
                   random.one_in(2) ? std::string(1, down) : "", down, from_north);
  });
  return text + "0\n";
}

std::string turret_field(Random& random, int side, int turrets, int seconds, int longest_period,
                         bool is_sealed) {
  std::string text = fmt::format("{0} {0} {1} {2}\n", side - 1, turrets, seconds);
  for (int i = 0; i < turrets; ++i) {
    Cell cell{random.between(1, side - 2), random.between(1, side - 2)};
    // With turrets on both sides of the goal, the search runs for the whole time.
    if (is_sealed && i < 2) cell = {side - 1 - i, side - 2 + i};
    const int speed = random.between(1, 3);
    const int period = random.between(2, longest_period);
    text += fmt::format("{} {} {} {} {}\n", letter(random.pick(kHeadings)), period, speed, cell.row,
                        cell.col);
  }
  return text;
}

/// Columns from the bottom up, with no three of a colour in a line.
std::vector<std::vector<int>> block_columns(Random& random, Size size, int colours) {
  std::vector<std::vector<int>> columns(size.cols);
  for (int x = 0; x < size.cols; ++x) {
    std::vector<int>& column = columns[x];
    for (int y = 0; y < size.rows;) {
      const int colour = random.between(1, colours);
      const bool stacks = y >= 2 && column[y - 1] == colour && column[y - 2] == colour;
      const bool lines_up = x >= 2 && columns[x - 1][y] == colour && columns[x - 2][y] == colour;
      if (stacks || lines_up) continue;
      column.push_back(colour);
      ++y;
    }
  }
  return columns;
}

std::vector<std::string> several(int count, const std::function<std::string(Random&)>& make) {
  Random random(1);
  std::vector<std::string> texts(count);
  for (std::string& text : texts) text = make(random);
  return texts;
}

std::string joined(const std::vector<std::string>& texts) {
  return fmt::format("{}", fmt::join(texts, ""));
}

std::string full_mayan(Random& random) {
  std::string text = "5\n";
  for (const auto& column : block_columns(random, {7, 5}, random.between(3, 5))) {
    text += fmt::format("{} 0\n", fmt::join(column, " "));
  }
  return text;
}

std::string walled_maze(int shrink) {
  Random random(1);
  const int side = 1000 / shrink;
  const auto symbol_at = [&](Cell at) -> std::string {
    const bool is_post_row = at.row % 2 == 0;
    if (at.col % 2 == 0 && is_post_row) return "+";
    if (at == Cell{1, 1}) return ">";
    if (at == Cell{2 * side - 1, 2 * side - 1}) return "G";
    if (at.col % 2 == 1 && !is_post_row) return ".";
    const bool is_wall = at.row + at.col > 9 && random.one_in(8);
    if (is_post_row) return is_wall ? "-" : "";
    return is_wall ? "|" : "";
  };
  return table("abbott", "turns = 'no-left'\n" + board({2 * side + 1, 2 * side + 1}, symbol_at));
}

/// Walls make the route about nine crossings long, and turrets start late.
std::string winding_field(int shrink) {
  Random random(1);
  const int side = 1000 / shrink;
  const int band_height = std::max(1, side / 9);
  std::string keys = board({side, side}, [&](Cell at) -> std::string {
    if (at == Cell{} || at == Cell{side - 1, side - 1}) return at == Cell{} ? "S" : "G";
    const int band = at.row / band_height;
    const bool is_gap = band % 2 == 1 ? at.col >= side - 20 : at.col < 20;
    return band > 0 && band < 9 && at.row % band_height == 0 && !is_gap ? "#" : ".";
  });
  keys += fmt::format("time_limit = {}\nturrets = [\n", 10 * side);
  for (int i = 0; i < side * side / 100; ++i) {
    const int phase = random.below(side);
    const int speed = random.between(1, 3);
    const int period = random.between(3, 40);
    const Heading heading = random.pick(kHeadings);
    const int col = random.between(1, side - 2);
    const int row = random.between(1, side - 2);
    keys += fmt::format("{{ at = [{}, {}], fires = '{}', period = {}, speed = {}, phase = {} }},\n",
                        row, col, letter(heading), period, speed, phase);
  }
  return table("escape", keys + "]\n");
}

/// Checkpoints on the open squares, as chosen by `is_wall`.
std::string sparse_tour(int shrink, std::string_view rules,
                        const std::function<bool(Cell)>& is_wall) {
  Random random(1);
  const Size size{100 / shrink, 100 / shrink};
  Grid<int> numbers(size);
  for (int number = 1; number <= 200 / shrink;) {
    const Cell cell = size.cell(random.below(size.area()));
    if (!is_wall(cell) && numbers[cell] == 0) numbers[cell] = number++;
  }
  return table("three-pieces", std::string(rules) + board(size, [&](Cell at) -> std::string {
                                 if (numbers[at] != 0) return std::to_string(numbers[at]);
                                 return is_wall(at) ? "#" : ".";
                               }));
}

std::string scattered_walls(int shrink) {
  return sparse_tour(
      shrink,
      "swap_cost = 3\npieces = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn', "
      "{ name = 'camel', leaps = [1, 3] }, { name = 'nightrider', rides = [1, 2] }]\n",
      [](Cell at) { return mix(at.row * 100 + at.col) % 10 < 4; });
}

/// One corridor that winds over the board and turns so often that no ride gets far.
std::string one_corridor(int shrink) {
  const int last = 100 / shrink - 2;
  const int whole_rows = 100 / shrink / 4 * 4;  // a part of a bend would lead nowhere
  return sparse_tour(shrink,
                     "pieces = ['rook', 'bishop', 'pawn', { name = 'wazir', leaps = [0, 1] }]\n",
                     [=](Cell at) {
                       if (at.col > last || at.row >= whole_rows) return true;
                       if (at.row % 4 == 3) return at.col != (at.row % 8 == 3 ? last : 0);
                       return at.col % 2 == 1 && at.row % 4 != (at.col % 4 == 1 ? 0 : 2);
                     });
}

std::string wide_mayan(int shrink) {
  Random random(1);
  const Size size{12 / shrink, 10 / shrink};
  const auto columns = block_columns(random, size, 15 / shrink / shrink);
  return table("mayan", "moves = 'fewest'\n" + board(size, [&](Cell at) {
                          return fmt::format("{:x}", columns[at.col][size.rows - 1 - at.row]);
                        }));
}

template <class Make>
std::string seeded(Make make) {
  return several(1, make).front();
}

}  // namespace

std::vector<ContestWorkload> contest_workloads() {
  using Texts = std::vector<std::string>;
  return {
      {"three-pieces",
       [] { return several(10, [](Random& r) { return "10\n" + shuffled_square(r, 10); }); }},
      {"road-to-1600", [] { return Texts{"500\n"}; }},
      {"mayan", [] { return several(5, full_mayan); }},
      {"escape",
       [] {
         return Texts{joined(several(
             10, [](Random& r) { return turret_field(r, 101, 100, 1000, 13, r.one_in(3)); }))};
       }},
      {"abbott",
       [] {
         return Texts{joined(several(5000, [](Random& r) { return snake_maze(r, 9); })) + "END\n"};
       }},
  };
}

std::vector<LargeWorkload> large_workloads() {
  return {
      {"abbott/signs",
       [](int n) { return seeded([n](Random& r) { return snake_maze(r, 1000 / n); }); }},
      {"abbott/walls", walled_maze},
      {"escape/sealed",
       [](int n) {
         return seeded([n](Random& r) {
           return turret_field(r, 1000 / n, 10'000 / n / n, 10'000 / n, 60, true);
         });
       }},
      {"escape/winding", winding_field},
      {"three-pieces/full",
       [](int n) {
         return seeded([n](Random& r) {
           return fmt::format("{}\n{}", 100 / n, shuffled_square(r, 100 / n));
         });
       }},
      {"three-pieces/walls", scattered_walls},
      {"three-pieces/corridor", one_corridor},
      {"road-to-1600/construct", [](int n) { return std::to_string(5000 / n); }},
      {"road-to-1600/walk",
       [](int n) {
         return seeded([n](Random& r) {
           return table("road-to-1600", "board = '''\n" + shuffled_square(r, 5000 / n) + "'''\n");
         });
       }},
      {"mayan/fewest", wide_mayan},
  };
}

}  // namespace gridproof::bench
