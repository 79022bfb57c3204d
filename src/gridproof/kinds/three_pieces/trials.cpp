#include "gridproof/kinds/three_pieces/contest_format.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"

namespace gridproof::three_pieces {
namespace {

constexpr int kSmallestContestSide = 3;
constexpr int kLargestContestSide = 10;

std::string input_for(const Tour& tour) {
  return written_by([&](TextWriter& out) { write_input(tour, out); });
}

Tour shuffled_tour(Random& random, Scale scale) {
  const int side = scale.of(kSmallestContestSide, kLargestContestSide);
  Tour tour;
  tour.walls.reset({side, side});
  for_each_cell(tour.size(), [&](Cell cell) { tour.checkpoints.push_back(cell); });
  random.shuffle(tour.checkpoints);
  return tour;
}

std::string random_board(Random& random, Scale scale) {
  return input_for(shuffled_tour(random, scale));
}

/// Places each number one move from the previous one where it can. The piece that makes the move
/// changes now and then, so that swapping is worth its cost, or nearly so.
template <int kMovesPerPiece>
std::string connected_board(Random& random, Scale scale) {
  Tour tour = shuffled_tour(random, scale);
  const ChessPiece* piece = &random.pick(tour.pieces);
  for (auto next = tour.checkpoints.begin() + 1; next != tour.checkpoints.end(); ++next) {
    if (random.one_in(kMovesPerPiece)) piece = &random.pick(tour.pieces);
    std::vector<Cell> targets;
    for_each_target(
        *piece, next[-1], [&](Cell cell) { return tour.is_open(cell); },
        [&](Cell cell) { targets.push_back(cell); });
    const auto found =
        std::find_first_of(next, tour.checkpoints.end(), targets.begin(), targets.end());
    if (found != tour.checkpoints.end()) std::swap(*next, *found);
  }
  return input_for(tour);
}

Tour without_lines_through(const Tour& tour, Cell crossing) {
  Tour smaller;
  smaller.walls.reset({tour.size().rows - 1, tour.size().cols - 1});
  for (const Cell cell : tour.checkpoints) {
    if (cell.row == crossing.row || cell.col == crossing.col) continue;
    smaller.checkpoints.push_back(
        cell - Cell{cell.row > crossing.row ? 1 : 0, cell.col > crossing.col ? 1 : 0});
  }
  return smaller;
}

/// Offers a smaller board, and then one with more of its numbers in reading order.
void simplify(std::string_view input, const Taker& take) {
  Scanner in(input);
  const Tour tour = read_input(in);
  const Size size = tour.size();
  for (int index = 0; size.rows > kSmallestContestSide && index < size.area(); ++index) {
    if (take(input_for(without_lines_through(tour, size.cell(index))))) return;
  }
  for (int index = 0; index < size.area(); ++index) {
    Tour more_sorted = tour;
    std::swap(more_sorted.checkpoints[index],
              *std::ranges::find(more_sorted.checkpoints, size.cell(index)));
    if (more_sorted.checkpoints != tour.checkpoints && take(input_for(more_sorted))) return;
  }
}

constexpr std::array kFamilies{Family{"random boards", random_board},
                               Family{"ties between pieces", connected_board<2>},
                               Family{"swaps that pay", connected_board<5>}};

}  // namespace

constinit const Trials kTrials{Seconds(2), kFamilies, simplify};

}  // namespace gridproof::three_pieces
