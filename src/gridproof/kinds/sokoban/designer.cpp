#include "gridproof/kinds/sokoban/designer.hpp"

#include "gridproof/kinds/sokoban/solve/solver.hpp"
#include "gridproof/kinds/sokoban/solve/wavefront.hpp"
#include "gridproof/kit/frame.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::sokoban {
namespace {

std::vector<Cell> cells_with(Tile thing, const Board& board) {
  std::vector<Cell> cells;
  for_each_cell(board.size(), [&](Cell cell) {
    if (holds(board[cell], thing)) cells.push_back(cell);
  });
  return cells;
}

/// Moves a box, a goal or the player, if there is room.
bool shift(Tile thing, Cell from, Cell to, Board& board) {
  if (holds(board[to], kWall | (thing == kGoal ? kGoal : kBox | kPlayer))) return false;
  board[from] &= ~thing;
  board[to] |= thing;
  return true;
}

bool is_cornered(Cell box, const Board& board) {
  const auto is_wall = [&](Heading side) { return board[box + step(side)] == kWall; };
  return board[box] == kBox && (is_wall(Heading::north) || is_wall(Heading::south)) &&
         (is_wall(Heading::east) || is_wall(Heading::west));
}

/// Of a few positions in the last layer, the one with the most boxes off the goals.
Layout sample_of(const Wavefront& search, const SquareSet& goals, Random& random) {
  constexpr int kSamples = 8;
  Layout best;
  for (int sample = 0, most = -1; sample < kSamples; ++sample) {
    const Layout layout = search.layout_in(random.below(static_cast<int>(search.waves())));
    const int moved = (SquareSet(layout.boxes) -= goals).count();
    if (moved > most) best = layout;
    most = std::max(most, moved);
  }
  return best;
}

}  // namespace

Designer::Designer(const LevelRequest& request)
    : size_(request.size_or({9, 9}, 4, 30)),
      seeks_hardest_(request.is_hardest),
      seeks_unsolvable_(request.is_unsolvable) {
  const int room = (size_.rows - 2) * (size_.cols - 2);
  require(std::max(size_.rows, size_.cols) > 4, "a push takes three cells between the walls");
  brief_.par = request.length.value_or(Range{std::clamp(room * 2 / 3, 1, 50)});
  const int usual =
      request.has_no_dead_ends ? 1 : std::clamp(std::min(room / 14, brief_.par.max / 6), 1, 3);
  boxes_ = request.range("--boxes", {usual, usual + 1}, {1, room / 2});
  require(boxes_.min <= brief_.par.max, "each box takes a move");
  brief_.patience = 200;
  brief_.work = 30'000;
}

Designer::Designer(const Sketch& level, Range par)
    : size_(level.puzzle.board.size()),
      boxes_{1},
      seeks_hardest_(true),
      seeks_unsolvable_(false),
      frame_(frame(level)) {
  require(std::min(size_.rows, size_.cols) > 2, "the board has no room for a change");
  brief_.par = par;
}

Sketch Designer::first(Random& random) const {
  Sketch sketch;
  Board& board = sketch.puzzle.board;
  // Rooms and passages come from a walk that turns now and then.
  board.reset(size_, kWall);
  const int room = (size_.rows - 2) * (size_.cols - 2);
  const int boxes = random.between(boxes_.min, std::min(boxes_.max, boxes_.min + 2));
  const int wanted = std::min(room, std::max(2 * boxes + 3, room * random.between(55, 75) / 100));
  std::vector<Cell> floor;
  Heading heading = Heading::east;
  for (Cell at = inner_cell(random); std::ssize(floor) < wanted;) {
    if (std::exchange(board[at], 0) == kWall) floor.push_back(at);
    if (random.one_in(3)) heading = random.pick(kHeadings);
    if (size_.contains(at + step(heading) * 2)) at = at + step(heading);
  }
  random.shuffle(floor);
  for (const Cell goal : std::span(floor).first(boxes)) board[goal] = kGoal | kBox;
  board[floor.back()] = kPlayer;
  pull_boxes_back(board, random);
  return sketch;
}

bool Designer::edit(Sketch& sketch, Random& random) const {
  Board& board = sketch.puzzle.board;
  sketch.useless_boxes = 0;
  const Cell cell = inner_cell(random);
  if (is_framed(cell)) return false;
  if (frame_ && random.one_in(6)) {
    if (!add_or_remove_box(board, cell, random)) return false;
  } else if (random.one_in(2)) {
    if ((board[cell] & ~kWall) != 0) return false;
    board[cell] ^= kWall;
    fill_pockets(board);
  } else {
    const Tile thing = random.pick(std::array{kGoal, kGoal, kBox, kPlayer});
    const std::vector<Cell> cells = cells_with(thing, board);
    if (cells.empty() || !shift(thing, random.pick(cells), cell, board)) return false;
  }
  if (fault_of(board)) return false;
  // The search back takes no notice of limits, so it is left out where it could take long.
  constexpr int kMostCells = 900;
  const bool may_pull =
      !frame_ || (size_.area() <= kMostCells && shortfall(sketch) == 0 && random.one_in(8));
  if (may_pull && random.one_in(2)) pull_boxes_back(board, random);
  return true;
}

/// Walls up the floor that the player cannot get to, with all that is on it.
void Designer::fill_pockets(Board& board) const {
  const Area area = area_in_play(board);
  for_each_cell(board.size(), [&](Cell cell) {
    if (area[cell] == 0 && !is_framed(cell)) board[cell] = kWall;
  });
}

/// A goal comes and goes with each box.
bool Designer::add_or_remove_box(Board& board, Cell cell, Random& random) const {
  if (random.one_in(2)) {
    const Cell goal = inner_cell(random);
    if (holds(board[cell], kWall | kBox | kPlayer) || holds(board[goal], kWall | kGoal))
      return false;
    board[cell] |= kBox;
    board[goal] |= kGoal;
    return true;
  }
  return std::ranges::all_of(std::array{kBox, kGoal}, [&](Tile thing) {
    const std::vector<Cell> cells = cells_with(thing, board);
    if (cells.size() > 1) board[random.pick(cells)] &= ~thing;
    return cells.size() > 1;
  });
}

/// A position that a search from the goals first reaches at some depth has that depth as its par.
void Designer::pull_boxes_back(Board& board, Random& random) const {
  const Maze maze(area_in_play(board));
  const SquareSet goals = maze.squares_with(kGoal, board);
  const Direction backward{maze, true, maze.floor(), maze.floor()};
  Codec codec(maze.floor(), goals.count());
  Budget budget;
  WorkMeter meter(budget);
  // In a large room most pulls are dropped. Par may then be lower, but each sketch is solved
  // anyway.
  constexpr int kWidth = 1000;
  int width = 0;
  Wavefront search(
      backward, goals, SquareSet(maze.floor()) -= goals, codec, meter,
      [&](const Layout&) { return width < kWidth || random.below(width) < kWidth / 3; });

  const Range par = brief_.par;
  const int wanted = seeks_hardest_
                         ? std::min(par.max, 10 * maze.squares())
                         : random.between(par.min, std::min(par.max, par.min + par.min / 4));
  Layout start = sample_of(search, goals, random);
  while (search.depth() < wanted && search.waves() > 0) {
    width = static_cast<int>(search.waves());
    search.advance(nullptr);
    if (!search.is_within_layer() && search.waves() > 0) start = sample_of(search, goals, random);
  }
  for (Tile& tile : board.cells()) tile &= kWall | kGoal;
  start.boxes.for_each([&](Square box) { board[maze.cell_of(box)] |= kBox; });
  board[maze.cell_of(start.player)] |= kPlayer;
}

void Designer::for_each_spare(const Sketch& sketch, const RemovalVisitor<Sketch>& visit) {
  for_each_removal(sketch.puzzle, [&](Removal<Puzzle> removal) {
    visit({std::move(removal.name),
           [apply = std::move(removal.apply)](Sketch& copy) { apply(copy.puzzle); }});
  });
}

int Designer::shortfall(const Sketch& sketch) const {
  const Board& board = sketch.puzzle.board;
  const std::vector<Cell> boxes = cells_with(kBox, board);
  // A box in a corner would make the level obviously unsolvable.
  const auto cornered =
      std::ranges::count_if(boxes, [&](Cell box) { return is_cornered(box, board); });
  return boxes_.miss(static_cast<int>(boxes.size())) + static_cast<int>(cornered) +
         sketch.useless_boxes;
}

/// A useless box cannot just be dropped if the request asks for so many, so it spoils the sketch.
Sketch Designer::finished(Sketch sketch, int par) const {
  if (seeks_unsolvable_ || frame_) return sketch;
  const auto boxes = cells_with(kBox, sketch.puzzle.board).size();
  for_each_removal(sketch.puzzle, [&](const Removal<Puzzle>& removal) {
    Puzzle less = sketch.puzzle;
    removal.apply(less);
    if (cells_with(kBox, less.board).size() == boxes) return;
    Budget budget({.work = 10 * brief_.work, .longest = par});
    const Outcome<Heading> without = solve({less.board}, budget);
    const bool matters = without.lower_bound > par || without.upper_bound.value_or(par) < par;
    sketch.useless_boxes += matters ? 0 : 1;
  });
  return sketch;
}

std::string Designer::canonical_form(const Sketch& sketch) {
  const Board& board = sketch.puzzle.board;
  return least_image(board.size(),
                     [&](Cell cell, Symmetry) { return std::to_string(board[cell]); });
}

Pieces Designer::pieces(const Sketch& sketch) {
  constexpr std::array<Tile, kPieceNames.size()> kTiles{kWall, kBox, kGoal, kPlayer};
  Pieces all;
  for (std::size_t sort = 0; sort < kTiles.size(); ++sort) {
    for (const Cell cell : cells_with(kTiles[sort], sketch.puzzle.board))
      all.push_back({cell, kPieceNames[sort]});
  }
  return all;
}

Grid<std::uint8_t> Designer::frame(const Sketch& sketch) {
  const Board& board = sketch.puzzle.board;
  const Area area = area_in_play(board);
  Area frame = outside_and_beside(
      board.size(), [&](Cell cell) { return area[cell] == 0 && board[cell] != kWall; });
  for (const Cell cell : edge_of(board.size())) frame[cell] = 1;
  return frame;
}

}  // namespace gridproof::sokoban
