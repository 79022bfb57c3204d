#include "gridproof/kinds/three_pieces/designer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "gridproof/kit/piece_settings.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::three_pieces {
namespace {

/// Whether the pieces' moves connect all squares, when each move may also be made backwards.
bool connects_all_squares(const Tour& tour) {
  std::set<Cell> joined{Cell()};
  std::vector<Cell> pending{Cell()};
  const auto is_open = [&](Cell cell) { return tour.is_open(cell); };
  const auto join = [&](Cell cell) {
    if (joined.insert(cell).second) pending.push_back(cell);
  };
  while (!pending.empty()) {
    const Cell from = pending.back();
    pending.pop_back();
    for (const ChessPiece& piece : tour.pieces) {
      for_each_target(piece, from, is_open, join);
      for_each_origin(piece, from, is_open, join);
    }
  }
  return std::ssize(joined) == tour.size().area();
}

}  // namespace

Designer::Designer(const LevelRequest& request) {
  const Size size = request.size_or({4, 4}, 1, 30);
  require(size.area() > 1, "a tour takes two squares");
  blank_.walls.reset(size);
  if (const auto pieces = request.setting("--pieces"))
    blank_.pieces = read_pieces(*pieces, 1, kMaxPieces);
  blank_.swap_cost = request.number("--swap-cost", 1, {0, kDearestSwap});
  max_walls_ = request.number("--walls", 0, {0, size.area() - 2});
  checkpoints_ =
      request.number("--checkpoints", size.area() - max_walls_, {2, size.area() - max_walls_});
  brief_.par = request.length.value_or(Range{checkpoints_ - 1});
  brief_.patience = 60 * size.area();
  brief_.work = 2'000'000;

  require(brief_.par.max >= checkpoints_ - 1,
          fmt::format("{} checkpoints take at least {} moves", checkpoints_, checkpoints_ - 1));
  require(request.is_unsolvable || checkpoints_ < size.area() || connects_all_squares(blank_),
          "these pieces cannot reach every square; try --checkpoints");
  const bool has_rook =
      max_walls_ == 0 && std::ranges::count(blank_.pieces, orthodox_piece("rook")) > 0;
  require(!has_rook || !request.is_unsolvable, "a rook gets everywhere; try --pieces or --walls");
  require(!has_rook || brief_.par.min <= 2 * (checkpoints_ - 1),
          fmt::format("the rook alone takes at most {} moves", 2 * (checkpoints_ - 1)));
}

Designer::Designer(const Tour& level, Range)
    : blank_(level),
      checkpoints_(static_cast<int>(level.checkpoints.size())),
      max_walls_(2 * static_cast<int>(std::ranges::count(level.walls.cells(), 1))) {}

Tour Designer::first(Random& random) const {
  Tour tour = blank_;
  for_each_cell(tour.size(), [&](Cell cell) { tour.checkpoints.push_back(cell); });
  random.shuffle(tour.checkpoints);
  for (int wall = random.between(0, max_walls_); wall > 0; --wall)
    tour.walls[tour.checkpoints[tour.size().area() - wall]] = 1;
  tour.checkpoints.resize(checkpoints_);
  return tour;
}

bool Designer::edit(Tour& tour, Random& random) const {
  const Cell a = random.cell_in(tour.size());
  const Cell b = random.one_in(2) ? random.pick(tour.checkpoints) : random.cell_in(tour.size());
  if (max_walls_ > 0 && std::ranges::count(tour.checkpoints, a) == 0 && random.one_in(3)) {
    tour.walls[a] ^= 1;
    return std::ranges::count(tour.walls.cells(), 1) <= max_walls_;
  }
  std::swap(tour.walls[a], tour.walls[b]);
  for (Cell& checkpoint : tour.checkpoints) {
    if (checkpoint == a || checkpoint == b) checkpoint = a + b - checkpoint;
  }
  return a != b;
}

void Designer::for_each_spare(const Tour& tour, const RemovalVisitor<Tour>& visit) {
  // The requested pieces must stay. A tour with one piece offers only its walls for removal.
  Tour walls_only = tour;
  walls_only.pieces.resize(1);
  for_each_removal(walls_only, visit);
}

std::string Designer::canonical_form(const Tour& tour) {
  const Grid<int> numbers = tour.numbers();
  return least_image(tour.size(), [&](Cell cell, Symmetry) {
    return tour.is_open(cell) ? std::to_string(numbers[cell]) : "#";
  });
}

Pieces Designer::pieces(const Tour& tour) {
  Pieces all;
  for (int number = 0; const Cell cell : tour.checkpoints)
    all.push_back({cell, "checkpoint", ++number});
  for_each_cell(tour.size(), [&](Cell cell) {
    if (!tour.is_open(cell)) all.push_back({cell, "wall"});
  });
  return all;
}

}  // namespace gridproof::three_pieces
