#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <utility>

#include "contestant.hpp"

namespace {

/// A column is a string, from the bottom up.
using Columns = std::array<std::string, 5>;

struct Mayan {
  contestant::Mistake mistake;
  std::set<std::pair<Columns, int>> failed;

  static char at(const Columns& board, int x, int y) {
    return x < 5 && y < std::ssize(board[x]) ? board[x][y] : ' ';
  }

  bool clear_runs(Columns& board) const {
    Columns rest = board;
    for (const int across : {1, 0}) {
      const Columns seen = mistake == "rows_before_columns" ? rest : board;
      for (int cell = 0; cell < 35; ++cell) {
        const int x = cell / 7;
        const int y = cell % 7;
        const auto is_alike = [&](int i) {
          return at(seen, x + i * across, y + i * (1 - across)) == at(seen, x, y);
        };
        if (at(seen, x, y) == ' ' || !is_alike(1) || !is_alike(2)) continue;
        for (int i = 0; i < 3; ++i) rest[x + i * across][y + i * (1 - across)] = ' ';
      }
    }
    for (std::string& column : rest) std::erase(column, ' ');
    return std::exchange(board, rest) != rest;
  }

  Columns dragged(Columns board, int x, int y, int to) const {
    if (at(board, to, y) != ' ') {
      std::swap(board[x][y], board[to][y]);
    } else {
      board[to] += board[x][y];
      board[x].erase(y, 1);
    }
    while (clear_runs(board) && mistake != "no_cascades") {
    }
    return board;
  }

  bool solve(const Columns& board, int moves, std::string& lines) {
    if (board == Columns()) return moves == 0 || mistake == "clears_early";
    if (moves == 0 || !failed.emplace(board, moves).second) return false;
    for (int move = 0; move < 70; ++move) {
      const int x = move / 14;
      const int y = move / 2 % 7;
      const int side = move % 2 == 0 ? 1 : -1;
      if (at(board, x, y) == ' ' || x + side < 0 || x + side > 4) continue;
      if (mistake == "no_idle_swaps" && at(board, x + side, y) == at(board, x, y)) continue;
      if (!solve(dragged(board, x, y, x + side), moves - 1, lines)) continue;
      lines.insert(0,
                   std::to_string(x) + ' ' + std::to_string(y) + ' ' + std::to_string(side) + '\n');
      return true;
    }
    return false;
  }
};

}  // namespace

void contestant::mayan(Mistake mistake) {
  int moves = 0;
  std::cin >> moves;
  Columns board;
  for (std::string& column : board) {
    for (int colour = 0; std::cin >> colour && colour != 0;)
      column += static_cast<char>('0' + colour);
  }
  std::string lines;
  std::cout << (Mayan{mistake, {}}.solve(board, moves, lines) ? lines : "-1\n");
}
