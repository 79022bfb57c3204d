#include "twins/vexed.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "gridproof/base/text.hpp"
#include "support/levels.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

Size size_of(const NaiveVexed& board) {
  return {static_cast<int>(board.rows.size()), static_cast<int>(board.rows[0].size())};
}

/// Puts a small board at the bottom right of a large one. Two stacks at the top left, which one
/// move clears, stretch the part in play to the whole size and bring `more` colours of their own.
NaiveVexed stretched(const NaiveVexed& small, int side, int more) {
  NaiveVexed large{std::vector(side, std::string(side, '#'))};
  for (std::size_t row = 0; row < small.rows.size(); ++row) {
    large.rows[side - small.rows.size() + row].replace(side - small.rows[0].size(), side,
                                                       small.rows[row]);
  }
  // The left stack stands one higher, on the block that can move, so all meet as it drops.
  for (int i = 0; i < more; ++i)
    large.rows[i][1] = large.rows[i + 1][2] = static_cast<char>('y' - i);
  large.rows[more].replace(0, 2, ".z");
  large.rows[more + 1][0] = 'z';
  return large;
}

NaiveGame vexed_game(const NaiveVexed& start) {
  const auto moves_from = [](const NaiveVexed& board) {
    std::vector<NaiveMove<NaiveVexed>> moves;
    for (const auto& [name, next] : board.successors()) moves.push_back({name, next});
    return moves;
  };
  return game_of(start, moves_from, [](const NaiveVexed& board) { return board.is_cleared(); });
}

std::vector<NaiveGame> without_each_tile(const NaiveVexed& board) {
  std::vector<NaiveGame> games;
  for_each_cell(size_of(board), [&](Cell cell) {
    const auto [row, col] = cell;
    const std::string around{board.at(row, col), board.at(row - 1, col), board.at(row + 1, col),
                             board.at(row, col - 1), board.at(row, col + 1)};
    if (around[0] == '.' || around == "#####") return;
    NaiveVexed less = board;
    less.rows[row][col] = '.';
    less.settle();
    games.push_back(vexed_game(less));
  });
  return games;
}

Specimen random_vexed(Random& random, std::string_view family) {
  while (true) {
    NaiveVexed board = NaiveVexed::random(random, {random.between(2, 5), random.between(3, 6)},
                                          random.between(1, 3), family == "crowds" ? 7 : 3);
    if (family == "two_words") board = stretched(board, 10, 0);
    if (family == "largest") board = stretched(board, 16, random.between(0, 11));
    const auto distances = board.distances(1500);
    if (distances.empty()) continue;
    const int length = distances.at(board);
    return {family == "contest" ? board.as_vxl() : board.as_level_file(),
            length < 0 ? std::nullopt : std::optional(Score{length, {}}),
            std::nullopt,
            [board](const Solution& found) { return board.is_cleared_by(found.moves); },
            vexed_game(board),
            family == "small" ? without_each_tile(board) : std::vector<NaiveGame>()};
  }
}

}  // namespace

NaiveGame read_vexed(const std::string& text) {
  return vexed_game(NaiveVexed::from_vxl(std::string(split(text, ';').at(2))));
}

NaiveVexed NaiveVexed::from_vxl(const std::string& field) {
  NaiveVexed board{{""}};
  for (const char c : test::replaced(field, "10", "55")) {
    if (c == '/') {
      board.rows.emplace_back();
    } else if (c >= '1' && c <= '9') {
      board.rows.back().append(c - '0', '#');
    } else {
      board.rows.back() += c == '~' ? '.' : c;
    }
  }
  return board;
}

NaiveVexed NaiveVexed::random(Random& random, Size size, int colours, int most) {
  NaiveVexed board{std::vector(size.rows, std::string(size.cols, '.'))};
  for_each_cell(size, [&](Cell cell) {
    if (random.one_in(6)) board.rows[cell.row][cell.col] = '#';
  });
  std::string blocks;
  for (int colour = 0; colour < colours; ++colour) {
    blocks.append(random.between(2, most), static_cast<char>('a' + colour));
  }
  random.shuffle(blocks);
  for (const char block : blocks) {
    for (int tries = 0; tries < 20; ++tries) {
      const auto [row, col] = size.cell(random.below(size.area()));
      NaiveVexed next = board;
      if (std::exchange(next.rows[row][col], block) != '.') continue;
      const auto placed = next.rows;
      next.settle();
      if (next.rows != placed) continue;
      board = next;
      break;
    }
  }
  return board;
}

char NaiveVexed::at(int row, int col) const {
  return size_of(*this).contains({row, col}) ? rows[row][col] : '#';
}

bool NaiveVexed::is_cleared() const {
  return std::ranges::none_of(
      rows, [](const std::string& row) { return std::ranges::any_of(row, is_letter); });
}

void NaiveVexed::settle() {
  for (NaiveVexed before; before.rows != rows;) {
    before = *this;
    for_each_cell(size_of(*this), [&](Cell cell) {
      const auto [row, col] = cell;
      if (is_letter(at(row, col)) && at(row + 1, col) == '.')
        std::swap(rows[row][col], rows[row + 1][col]);
    });
    if (before.rows != rows) continue;
    for_each_cell(size_of(*this), [&](Cell cell) {
      const auto [row, col] = cell;
      const std::string around{before.at(row - 1, col), before.at(row + 1, col),
                               before.at(row, col - 1), before.at(row, col + 1)};
      if (is_letter(at(row, col)) && around.find(at(row, col)) != std::string::npos)
        rows[row][col] = '.';
    });
  }
}

std::map<std::string, NaiveVexed> NaiveVexed::successors() const {
  std::map<std::string, NaiveVexed> all;
  for_each_cell(size_of(*this), [&](Cell cell) {
    for (const int side : {-1, 1}) {
      if (!is_letter(at(cell.row, cell.col)) || at(cell.row, cell.col + side) != '.') continue;
      NaiveVexed next = *this;
      std::swap(next.rows[cell.row][cell.col], next.rows[cell.row][cell.col + side]);
      next.settle();
      all[fmt::format("{:c}{:c}", (side < 0 ? 'A' : 'a') + cell.col,
                      (side < 0 ? 'a' : 'A') + cell.row)] = next;
    }
  });
  return all;
}

bool NaiveVexed::is_cleared_by(const std::vector<std::string>& moves) const {
  NaiveVexed board = *this;
  for (const std::string& move : moves) {
    const auto choices = board.successors();
    if (!choices.contains(move)) return false;
    board = choices.at(move);
  }
  return board.is_cleared();
}

std::map<NaiveVexed, int> NaiveVexed::distances(std::size_t most) const {
  std::map<NaiveVexed, std::vector<const NaiveVexed*>> parents{{*this, {}}};
  for (std::deque queue{&parents.begin()->first}; !queue.empty(); queue.pop_front()) {
    if (parents.size() > most) return {};
    for (const auto& [name, next] : queue.front()->successors()) {
      const auto [entry, is_new] = parents.try_emplace(next);
      entry->second.push_back(queue.front());
      if (is_new) queue.push_back(&entry->first);
    }
  }
  std::map<NaiveVexed, int> all;
  std::deque<const NaiveVexed*> queue;
  for (const auto& [board, from] : parents) {
    all[board] = board.is_cleared() ? 0 : -1;
    if (board.is_cleared()) queue.push_back(&board);
  }
  for (; !queue.empty(); queue.pop_front()) {
    for (const NaiveVexed* parent : parents.at(*queue.front())) {
      if (all[*parent] >= 0) continue;
      all[*parent] = all[*queue.front()] + 1;
      queue.push_back(parent);
    }
  }
  return all;
}

std::string NaiveVexed::as_level_file() const {
  return test::level_file("vexed", fmt::format("board = '''\n{}\n'''", fmt::join(rows, "\n")));
}

std::string NaiveVexed::as_vxl() const {
  std::vector<std::string> fields(8);
  for_each_cell({8, 10}, [&](Cell cell) { fields[cell.row] += at(cell.row, cell.col); });
  std::string board = test::replaced(fmt::format("{}", fmt::join(fields, "/")), ".", "~");
  for (int walls = 10; walls > 0; --walls) {
    board = test::replaced(board, std::string(walls, '#'), std::to_string(walls));
  }
  return "# Author: a twin\n0;Level;" + board + ";\n";
}

Twin vexed() {
  return {"vexed",
          {{"contest", 80}, {"small", 80}, {"crowds", 40}, {"two_words", 20}, {"largest", 30}},
          random_vexed};
}

}  // namespace gridproof::twin
