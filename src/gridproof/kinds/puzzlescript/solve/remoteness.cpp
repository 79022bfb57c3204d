#include "gridproof/kinds/puzzlescript/solve/remoteness.hpp"

#include <algorithm>

#include "gridproof/kinds/puzzlescript/solve/guide.hpp"

namespace gridproof::puzzlescript {
namespace {

/// The cells that pass `filter` but not `unless`.
std::vector<Cell> cells_passing(const Board& board, const PlaneFilter& filter,
                                const PlaneFilter& unless = {}) {
  const Geometry& geometry = board.program().geometry;
  std::vector<Word> plane(board.words());
  for (int word = 0; word < board.words(); ++word)
    plane[word] = board.passing(filter, word) & ~board.passing(unless, word);
  std::vector<Cell> cells;
  for_each_bit(plane, [&](int index) {
    if (index < geometry.size.area()) cells.push_back(geometry.cell(index));
  });
  return cells;
}

}  // namespace

std::int64_t remoteness_of(const Board& board) {
  const Program& program = board.program();
  const Size size = program.geometry.size;
  const auto distance = [&](Cell from, const std::vector<Cell>& places) {
    int least = size.rows + size.cols;
    for (const Cell place : places) least = std::min(least, walking_distance(from, place));
    return least;
  };
  std::int64_t steps = 0;
  for (const PlaneCondition& condition : program.win_conditions) {
    const bool is_all = condition.amount == WinCondition::Amount::all;
    const std::vector<Cell> places = cells_passing(
        board, condition.amount == WinCondition::Amount::no ? program.player : condition.place,
        is_all ? condition.subject : PlaneFilter());
    int sum = 0;
    int least = size.rows + size.cols;
    for (const Cell subject :
         cells_passing(board, condition.subject, is_all ? condition.place : PlaneFilter())) {
      sum += distance(subject, places);
      least = std::min(least, distance(subject, places));
    }
    steps += is_all ? sum : least;
  }
  return (std::int64_t{Guide::goals_left(board)} << 32) + steps;
}

}  // namespace gridproof::puzzlescript
