#include <fmt/format.h>

#include <map>
#include <numeric>

#include "support/levels.hpp"
#include "twins/pieces.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

using Numbers = std::vector<int>;

int naive_walk(const Numbers& board, int cols, const NaivePiece& piece) {
  std::map<int, int> unvisited;  // from number to square
  for (int square = 0; square < std::ssize(board); ++square) unvisited[board[square]] = square;
  int paid = 0;
  for (int at = unvisited.extract(1).mapped(); !unvisited.empty();) {
    auto next = std::ranges::find_if(unvisited, [&](const auto& entry) {
      return piece.hops(entry.second / cols - at / cols, entry.second % cols - at % cols) > 0;
    });
    if (next == unvisited.end()) {
      ++paid;
      next = unvisited.begin();
    }
    at = unvisited.extract(next).mapped();
  }
  return paid;
}

Numbers counting(int count) {
  Numbers numbers(count);
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

struct NaiveDuel {
  int rows = 0;
  int cols = 0;
  std::vector<NaivePiece> pieces = named_pieces({"rook", "queen"});

  bool separates(const Numbers& board) const {
    return naive_walk(board, cols, pieces[0]) < naive_walk(board, cols, pieces[1]);
  }

  bool some_board_separates() const {
    Numbers board = counting(rows * cols);
    while (!separates(board)) {
      if (!std::ranges::next_permutation(board).found) return false;
    }
    return true;
  }

  bool accepts(const Solution& found) const {
    if (!found.board || found.board->size() != Size{rows, cols}) return false;
    const Numbers board(found.board->cells().begin(), found.board->cells().end());
    std::vector<Figure> paid;
    for (const NaivePiece& piece : pieces) {
      paid.push_back({piece.name + "_pays", naive_walk(board, cols, piece)});
    }
    return std::ranges::is_permutation(board, counting(rows * cols)) && separates(board) &&
           found.score.figures == paid;
  }
};

Specimen random_duel(Random& random, std::string_view family) {
  NaiveDuel duel;
  if (family != "contest") {
    duel.pieces = family == "given_board_custom" ? fairy_set() : chess_set();
    // A pawn pays so often that it can seldom pay less.
    if (family == "local_search") duel.pieces.pop_back();
    random.shuffle(duel.pieces);
    duel.pieces.resize(2);
  }
  std::string table = pieces_key(duel.pieces);
  bool is_solvable = true;
  if (family.starts_with("given_board")) {
    duel.rows = random.between(1, 9);
    duel.cols = random.between(1, 9);
    Numbers board = counting(duel.rows * duel.cols);
    random.shuffle(board);
    is_solvable = duel.separates(board);
    table += "board = '''";
    for (int i = 0; i < std::ssize(board); ++i) {
      table += (i % duel.cols == 0 ? '\n' : ' ') + std::to_string(board[i]);
    }
    table += "'''";
  } else {
    duel.rows = random.between(1, family == "contest" ? 12 : 2);
    if (family == "local_search") duel.rows = random.between(5, 6);
    duel.cols = duel.rows;
    is_solvable = duel.rows > 2 || duel.some_board_separates();
    table += fmt::format("size = {}\nseed = {}", duel.rows, random.below(100));
  }
  return {family == "contest" ? std::to_string(duel.rows) + '\n'
                              : test::level_file("road-to-1600", table),
          is_solvable ? std::optional(Score()) : std::nullopt,
          {},
          [duel](const Solution& found) { return duel.accepts(found); }};
}

}  // namespace

Twin road_to_1600() {
  return {"road-to-1600",
          {{"contest", 40},
           {"given_board", 150},
           {"given_board_custom", 150},
           {"exhaustive", 60},
           {"local_search", 12, false}},
          random_duel};
}

}  // namespace gridproof::twin
