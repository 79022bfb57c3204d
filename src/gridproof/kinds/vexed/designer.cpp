#include "gridproof/kinds/vexed/designer.hpp"

#include <algorithm>

#include "gridproof/kinds/vexed/vxl_format.hpp"
#include "gridproof/kit/frame.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::vexed {
namespace {

/// Drops a block from a random empty cell so that it makes no match. Returns whether it could.
bool drop_block(Board& board, Tile colour, Random& random) {
  constexpr int kTries = 10;
  for (int tries = 0; tries < kTries; ++tries) {
    Board next = board;
    Tile& tile = next[random.cell_in(board.size())];
    if (tile != kEmpty) continue;
    tile = colour;
    next.let_fall();
    if (next.matches().any()) continue;
    board = next;
    return true;
  }
  return false;
}

bool drop_pair(Board& board, Tile colour, Random& random) {
  const bool has_first = drop_block(board, colour, random);
  return has_first && drop_block(board, colour, random);
}

std::vector<Cell> block_cells(const Board& board) {
  std::vector<Cell> cells;
  for_each_cell(board.size(), [&](Cell cell) {
    if (is_block(board[cell])) cells.push_back(cell);
  });
  return cells;
}

/// A board in a .vxl pack needs a border of walls, so the largest sizes shrink to make room for it.
Size size_for(const LevelRequest& request) {
  const Size size = request.size_or(kVxlSize, 2, kMaxSide);
  if (!request.is_for_contest) return size;
  require(size.rows <= kVxlSize.rows && size.cols <= kVxlSize.cols,
          "a .vxl pack cannot hold a board over 10 wide or 8 high");
  return {std::min(size.rows, kVxlRoom.rows), std::min(size.cols, kVxlRoom.cols)};
}

}  // namespace

Designer::Designer(const LevelRequest& request) : size_(size_for(request)) {
  if (request.is_for_contest) {
    require(std::cmp_less_equal(request.count, kMostVxlLevels * request.shard.count),
            "a .vxl pack holds at most 100 levels");
  }
  constexpr int kPackColours = 8;
  const int area = size_.area();
  colours_ = request.range("--colours", {1, kPackColours},
                           {1, request.is_for_contest ? kPackColours : kMaxColours});
  const int usual =
      request.has("--colours") || request.has_no_dead_ends ? 2 : std::clamp(area / 9, 2, 9);
  brief_.par = request.length.value_or(Range{std::clamp(area / 6, 1, 14)});
  blocks_ = request.range(
      "--blocks", {std::min(usual, 2 * std::min(brief_.par.max, usual)), area - 1}, {2, area - 1});
  // With only one colour, a level is little more than a walk.
  if (!request.has("--colours") && !request.has("--blocks") && area >= 16 && brief_.par.max >= 4)
    colours_.min = 2;
  require(2 * colours_.min <= blocks_.max, "each colour takes two blocks");
  colours_.max = std::min(colours_.max, blocks_.max / 2);
  brief_.patience = 500;
  brief_.work = 3000;
}

Designer::Designer(const Puzzle& level, Range)
    : size_(level.board.size()), colours_{0, 1}, used_colours_(0) {
  for (const Cell cell : block_cells(level.board)) {
    used_colours_ |= 1U << level.board[cell];
    colours_.max = std::max<int>(colours_.max, level.board[cell]);
  }
}

Puzzle Designer::first(Random& random) const {
  Puzzle puzzle;
  puzzle.board = Board(size_);
  // Walls are more likely in lower rows, which makes ledges and pits.
  for_each_cell(size_, [&](Cell cell) {
    if (random.below(2 * size_.rows) < cell.row) puzzle.board[cell] = kWall;
  });
  drop_pair(puzzle.board, 1, random);
  return puzzle;
}

bool Designer::edit(Puzzle& puzzle, Random& random) const {
  Board& board = puzzle.board;
  const std::vector<Cell> blocks = block_cells(board);
  const auto colour = static_cast<Tile>(random.between(1, colours_.max));
  if ((used_colours_ >> colour & 1) == 0) return false;
  if (blocks.empty()) return drop_pair(board, colour, random);
  const Cell block = random.pick(blocks);
  const Tile own = board[block];
  switch (random.below(10)) {
    case 0: return drop_pair(board, colour, random);
    case 1: return drop_block(board, own, random);
    case 2:
      for (const Cell cell : blocks) {
        if (board[cell] == own) board[cell] = kEmpty;
      }
      break;
    case 3: board[block] = random.one_in(2) ? kEmpty : kWall; break;
    case 4: std::swap(board[block], board[random.pick(blocks)]); break;
    case 5:
    case 6: board[block] = kEmpty; return drop_block(board, own, random);
    default: {
      Tile& tile = board[random.cell_in(size_)];
      if (is_block(tile)) return false;
      tile = tile == kWall ? kEmpty : kWall;
    }
  }
  board.let_fall();
  return board.matches().none();
}

int Designer::shortfall(const Puzzle& puzzle) const {
  std::array<int, kMaxColours + 1> counts{};
  for (const Cell cell : block_cells(puzzle.board)) ++counts[puzzle.board[cell]];
  const auto colours =
      static_cast<int>(std::ranges::count_if(counts, [](int count) { return count > 0; }));
  // A colour with a single block would make the level obviously unsolvable.
  return blocks_.miss(puzzle.board.count_blocks()) + colours_.miss(colours) +
         static_cast<int>(std::ranges::count(counts, 1));
}

std::string Designer::canonical_form(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  return least_image_of_blocks(board.size(),
                               [&](Cell cell) { return board[cell] == kWall ? -1 : board[cell]; });
}

Pieces Designer::pieces(const Puzzle& puzzle) {
  Pieces all;
  for_each_cell(puzzle.board.size(), [&](Cell cell) {
    const Tile tile = puzzle.board[cell];
    if (tile != kEmpty) all.push_back({cell, tile == kWall ? "wall" : "block", tile});
  });
  return all;
}

Grid<std::uint8_t> Designer::frame(const Puzzle& puzzle) {
  Grid<std::uint8_t> frame(puzzle.board.size());
  for (const Cell cell : edge_of(frame.size())) frame[cell] = puzzle.board[cell] == kWall ? 1 : 0;
  return frame;
}

}  // namespace gridproof::vexed
