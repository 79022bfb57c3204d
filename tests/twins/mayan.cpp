#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <sstream>

#include "support/levels.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

/// A column is a string, from the bottom up.
using Columns = std::vector<std::string>;
using Names = std::vector<std::string>;

struct NaiveMayan {
  int run = 3;

  static char at(const Columns& board, int x, int y) {
    return x < std::ssize(board) && y < std::ssize(board[x]) ? board[x][y] : ' ';
  }

  static bool is_cleared(const Columns& board) {
    return std::ranges::all_of(board, &std::string::empty);
  }

  Columns without_runs(const Columns& board) const {
    Columns rest = board;
    for (int x = 0; x < std::ssize(board); ++x) {
      for (int y = 0; y < std::ssize(board[x]); ++y) {
        for (const int across : {0, 1}) {
          int same = 0;
          while (at(board, x + same * across, y + same * (1 - across)) == board[x][y]) ++same;
          for (int i = 0; same >= run && i < same; ++i)
            rest[x + i * across][y + i * (1 - across)] = ' ';
        }
      }
    }
    for (std::string& column : rest) std::erase(column, ' ');
    return rest;
  }

  Columns dragged(Columns board, int x, int y, int to) const {
    if (at(board, to, y) != ' ') {
      std::swap(board[x][y], board[to][y]);
    } else {
      board[to] += board[x][y];
      board[x].erase(y, 1);
    }
    for (Columns rest = without_runs(board); rest != board; rest = without_runs(board))
      board = rest;
    return board;
  }

  std::vector<std::pair<std::string, Columns>> successors(const Columns& board) const {
    std::vector<std::pair<std::string, Columns>> all;
    for (int x = 0; x < std::ssize(board); ++x) {
      for (int y = 0; y < std::ssize(board[x]); ++y) {
        const std::string cell = std::to_string(x) + ',' + std::to_string(y);
        if (x + 1 < std::ssize(board)) all.emplace_back(cell + 'R', dragged(board, x, y, x + 1));
        if (x > 0) all.emplace_back(cell + 'L', dragged(board, x, y, x - 1));
      }
    }
    return all;
  }

  std::optional<Names> exactly(const Columns& board, int moves) const {
    if (moves == 0) return is_cleared(board) ? std::optional(Names()) : std::nullopt;
    for (const auto& [name, next] : successors(board)) {
      if (auto rest = exactly(next, moves - 1)) {
        rest->insert(rest->begin(), name);
        return rest;
      }
    }
    return std::nullopt;
  }

  /// 0 moves stands for the fewest.
  NaiveGame game(const Columns& start, int moves) const {
    using State = std::pair<Columns, int>;
    const auto moves_from = [*this, moves](const State& state) {
      std::vector<NaiveMove<State>> all;
      if (moves > 0 && state.second == 0) return all;
      for (const auto& [name, next] : successors(state.first))
        all.push_back({name, {next, std::max(state.second - 1, 0)}});
      return all;
    };
    return game_of(State{start, moves}, moves_from,
                   [](const State& state) { return state.second == 0 && is_cleared(state.first); });
  }

  std::vector<NaiveGame> without_each_block(const Columns& board, int moves) const {
    std::vector<NaiveGame> games;
    for (std::size_t x = 0; x < board.size(); ++x) {
      for (std::size_t y = 0; y < board[x].size(); ++y) {
        Columns less = board;
        less[x].erase(y, 1);
        while (without_runs(less) != less) less = without_runs(less);
        games.push_back(game(less, moves));
      }
    }
    return games;
  }

  std::optional<Names> fewest(const Columns& start) const {
    std::set<Columns> seen{start};
    for (std::deque<std::pair<Columns, Names>> queue{{start, {}}}; !queue.empty();
         queue.pop_front()) {
      const auto& [board, names] = queue.front();
      if (is_cleared(board)) return names;
      for (const auto& [name, next] : successors(board)) {
        if (seen.insert(next).second) queue.emplace_back(next, names).second.push_back(name);
      }
    }
    return std::nullopt;
  }
};

std::string mayan_contest_text(const Columns& board, int moves) {
  std::string text = std::to_string(moves) + '\n';
  for (const std::string& column : board) {
    for (const char colour : column) text += std::to_string(colour - '0') + ' ';
    text += "0\n";
  }
  return text;
}

std::string mayan_table(const Columns& board, int height, int run, int moves) {
  std::string text = fmt::format("run = {}\nmoves = {}\nboard = '''\n", run,
                                 moves == 0 ? "'fewest'" : std::to_string(moves));
  for (int y = height - 1; y >= 0; --y) {
    for (const std::string& column : board) text += y < std::ssize(column) ? column[y] : '.';
    text += '\n';
  }
  return text + "'''";
}

/// Each colour has enough blocks for a run, and up to `spare` more.
Columns random_columns(Random& random, const NaiveMayan& rules, Size size, int colours, int spare) {
  Columns board;
  do {
    std::string blocks;
    for (int colour = 0; colour < colours; ++colour) {
      blocks.append(random.between(rules.run, rules.run + spare), static_cast<char>('1' + colour));
    }
    random.shuffle(blocks);
    board.assign(size.cols, "");
    const int narrow = random.between(std::min(size.cols, 3), size.cols);
    const int left = random.between(0, size.cols - narrow);
    for (const char block : blocks) {
      std::string& column = board[left + random.below(narrow)];
      if (std::ssize(column) < size.rows) column += block;
    }
    // Some requests cannot be met, such as five of one colour in two columns with no three in one.
    if (random.one_in(20)) board = rules.without_runs(board);
  } while (rules.without_runs(board) != board);
  return board;
}

Specimen random_mayan(Random& random, std::string_view family) {
  NaiveMayan rules;
  if (uses(family, "run_length")) rules.run = random.one_in(2) ? 2 : 4;
  const bool is_fewest = uses(family, "fewest");
  int width = is_fewest ? random.between(2, 4) : 5;
  int height = 7;
  if (family == "board_size") {
    width = random.between(2, 9);
    height = width < 4 ? 10 : 4;
  }
  const bool is_deep = family == "contest_deep";
  const int colours = is_deep ? 1 : random.between(1, is_fewest ? 2 : 3);
  const int moves = is_fewest ? 0 : random.between(is_deep ? 4 : 1, is_deep ? 5 : 3);

  const Columns board =
      random_columns(random, rules, {height, width}, colours, is_fewest || is_deep ? 1 : 2);
  const auto solution = is_fewest ? rules.fewest(board) : rules.exactly(board, moves);
  return {family.starts_with("contest")
              ? mayan_contest_text(board, moves)
              : test::level_file("mayan", mayan_table(board, height, rules.run, moves)),
          solution ? std::optional(Score{static_cast<int>(solution->size()), {}}) : std::nullopt,
          solution,
          [solution](const Solution& found) { return found.moves == solution; },
          rules.game(board, moves),
          rules.without_each_block(board, moves)};
}

}  // namespace

NaiveGame read_mayan(const std::string& text) {
  std::istringstream in(text);
  int moves = 0;
  in >> moves;
  Columns board(5);
  for (std::string& column : board) {
    for (int colour = 0; in >> colour && colour != 0;) column += static_cast<char>('0' + colour);
  }
  return NaiveMayan().game(board, moves);
}

Twin mayan() {
  return {"mayan",
          {{"contest", 120},
           {"contest_deep", 30},
           {"board_size", 60},
           {"run_length", 40},
           {"fewest", 60},
           {"all", 40}},
          random_mayan};
}

}  // namespace gridproof::twin
