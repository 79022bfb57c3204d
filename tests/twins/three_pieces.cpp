#include <fmt/format.h>

#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <tuple>

#include "support/levels.hpp"
#include "twins/pieces.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

struct NaiveTour {
  static constexpr int kWall = -1;

  int rows = 0;
  int cols = 0;
  std::vector<int> squares;  // a checkpoint's number, 0, or kWall
  int last = 0;
  std::vector<NaivePiece> pieces = named_pieces({"knight", "bishop", "rook"});
  int swap_cost = 1;

  int start() const { return static_cast<int>(std::ranges::find(squares, 1) - squares.begin()); }

  bool can_move(const NaivePiece& piece, int from, int to) const {
    const int hops = piece.hops(to / cols - from / cols, to % cols - from % cols);
    for (int hop = 1; hop <= hops; ++hop) {
      if (squares[from + (to - from) / hops * hop] == kWall) return false;
    }
    return hops > 0;
  }

  std::optional<Score> best() const {
    // (cost, swaps, steps, the last number visited, square, piece)
    std::set<std::array<int, 6>> queue;
    std::set<std::array<int, 3>> done;
    for (int piece = 0; piece < std::ssize(pieces); ++piece)
      queue.insert({0, 0, 0, 1, start(), piece});
    while (!queue.empty()) {
      const auto [cost, swaps, steps, visited, square, piece] =
          queue.extract(queue.begin()).value();
      if (visited == last) return Score{steps, {{"swaps", swaps}, {"cost", cost}}};
      if (!done.insert({visited, square, piece}).second) continue;
      for (int other = 0; other < std::ssize(pieces); ++other) {
        queue.insert({cost + swap_cost, swaps + 1, steps + 1, visited, square, other});
      }
      for (int to = 0; to < rows * cols; ++to) {
        if (!can_move(pieces[piece], square, to)) continue;
        queue.insert(
            {cost + 1, swaps, steps + 1, visited + int{squares[to] == visited + 1}, to, piece});
      }
    }
    return std::nullopt;
  }

  bool accepts(const std::vector<std::string>& moves) const {
    auto piece = pieces.end();
    int square = start();
    int visited = 1;
    for (const std::string& move : moves) {
      const auto comma = move.find(',');
      if (comma == std::string::npos) {
        if (move.starts_with('=') != (piece != pieces.end())) return false;
        piece = std::ranges::find(pieces, test::replaced(move, "=", ""), &NaivePiece::name);
        continue;
      }
      const int to = (std::stoi(move) - 1) * cols + std::stoi(move.substr(comma + 1)) - 1;
      if (piece == pieces.end() || !can_move(*piece, square, to)) return false;
      square = to;
      visited += int{squares.at(to) == visited + 1};
    }
    return visited == last;
  }

  NaiveGame game() const {
    using State = std::array<int, 3>;  // the last number visited, the square, and the piece or -1
    const auto moves_from = [*this](const State& state) {
      const auto [visited, square, piece] = state;
      std::vector<NaiveMove<State>> moves;
      for (int other = 0; other < std::ssize(pieces); ++other) {
        if (piece < 0) moves.push_back({pieces[other].name, {visited, square, other}, {0, 0}});
        if (piece >= 0 && other != piece)
          moves.push_back({'=' + pieces[other].name, {visited, square, other}, {swap_cost, 1}});
      }
      for (int to = 0; piece >= 0 && to < rows * cols; ++to) {
        if (!can_move(pieces[piece], square, to)) continue;
        moves.push_back({fmt::format("{},{}", to / cols + 1, to % cols + 1),
                         {visited + int{squares[to] == visited + 1}, to, piece}});
      }
      return moves;
    };
    return game_of(State{1, start(), -1}, moves_from,
                   [end = last](const State& state) { return state[0] == end; });
  }

  std::vector<NaiveGame> without_each_element() const {
    std::vector<NaiveGame> games;
    for (int piece = 0; pieces.size() > 1 && piece < std::ssize(pieces); ++piece) {
      NaiveTour less = *this;
      less.pieces.erase(less.pieces.begin() + piece);
      games.push_back(less.game());
    }
    for (std::size_t square = 0; square < squares.size(); ++square) {
      NaiveTour less = *this;
      if (std::exchange(less.squares[square], 0) == kWall) games.push_back(less.game());
    }
    return games;
  }

  std::string board() const {
    std::string text;
    for (int i = 0; i < rows * cols; ++i) {
      text += squares[i] > 0 ? std::to_string(squares[i]) : std::string(1, ".#"[-squares[i]]);
      text += (i + 1) % cols == 0 ? '\n' : ' ';
    }
    return text;
  }
};

Specimen random_tour(Random& random, std::string_view family) {
  NaiveTour tour;
  tour.rows = tour.cols = random.between(family == "contest" ? 1 : 3, 4);
  if (uses(family, "rectangles")) tour = {random.between(1, 3), random.between(2, 6), {}};
  // The tuned solver has small bit sets, large ones, and lists for where there are walls.
  const bool is_large = family.starts_with("large");
  if (is_large) tour = {random.between(9, 11), 15, {}};
  const int area = tour.rows * tour.cols;

  const int walls =
      uses(family, "walls") || family == "large_walled" ? random.between(0, area / 2) : 0;
  tour.last = area - walls;
  if (uses(family, "few_checkpoints") || is_large)
    tour.last = random.between(1, std::min(tour.last, 4));
  tour.squares.assign(area, 0);
  std::iota(tour.squares.begin(), tour.squares.begin() + tour.last, 1);
  std::fill(tour.squares.end() - walls, tour.squares.end(), NaiveTour::kWall);
  random.shuffle(tour.squares);

  if (uses(family, "swap_cost")) tour.swap_cost = random.between(0, 4);
  if (family == "chess_pieces" || uses(family, "custom_pieces")) {
    tour.pieces = family == "chess_pieces" ? chess_set() : fairy_set();
    random.shuffle(tour.pieces);
    tour.pieces.resize(random.between(1, 4));
  }
  const std::string table = fmt::format("swap_cost = {}\n{}board = '''\n{}'''", tour.swap_cost,
                                        pieces_key(tour.pieces), tour.board());
  return {family == "contest" ? fmt::format("{}\n{}", tour.rows, tour.board())
                              : test::level_file("three-pieces", table),
          tour.best(),
          {},
          [tour](const Solution& found) { return tour.accepts(found.moves); },
          tour.game(),
          is_large ? std::vector<NaiveGame>() : tour.without_each_element()};
}

}  // namespace

NaiveGame read_three_pieces(const std::string& text) {
  std::istringstream in(text);
  NaiveTour tour;
  in >> tour.rows;
  tour.cols = tour.rows;
  tour.last = tour.rows * tour.cols;
  tour.squares.resize(tour.last);
  for (int& number : tour.squares) in >> number;
  return tour.game();
}

Twin three_pieces() {
  return {"three-pieces",
          {{"contest", 60, false},
           {"rectangles", 40, false},
           {"walls", 60, false},
           {"few_checkpoints", 40, false},
           {"swap_cost", 60, false},
           {"chess_pieces", 60},
           {"custom_pieces", 60},
           {"large_open", 10, false},
           {"large_walled", 10, false},
           {"all", 200}},
          random_tour};
}

}  // namespace gridproof::twin
