#include "gridproof/kinds/puzzlescript/solve/guide.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

/// To keep the estimate cheap, distances are measured for at most this many cells of a plane.
constexpr std::size_t kMostMeasured = 12;
constexpr int kOutOfPlace = 8;

/// Lists the first few cells of a plane, and returns how many it has.
template <class WordAt>
int list_cells(const Board& board, std::vector<Cell>& cells, WordAt word_at) {
  cells.clear();
  int count = 0;
  for (int word = 0; word < board.words(); ++word) {
    for (Word rest = word_at(word); rest != 0; ++count) {
      if (cells.size() == kMostMeasured) {
        count += std::popcount(rest);
        break;
      }
      cells.push_back(board.program().cells[word * kWordBits + pop_lowest(rest)]);
    }
  }
  return count;
}

int least_distance(std::span<const Cell> from, std::span<const Cell> to, int if_none) {
  int least = from.empty() || to.empty() ? if_none : INT32_MAX;
  for (const Cell a : from) {
    for (const Cell b : to) least = std::min(least, walking_distance(a, b));
  }
  return least;
}

}  // namespace

int Guide::estimate(const Board& board) {
  const Program& program = board.program();
  list_cells(board, players_, [&](int word) { return board.passing(program.player, word); });
  // With no player left, play is most likely over.
  int sum = players_.empty() ? 100 * kOutOfPlace : 0;
  for (const PlaneCondition& condition : program.win_conditions)
    sum += distance_from(board, condition);
  return sum;
}

int Guide::distance_from(const Board& board, const PlaneCondition& condition) {
  const auto subject = [&](int word) { return board.passing(condition.subject, word); };
  const auto place = [&](int word) { return board.passing(condition.place, word); };
  const int far = board.program().geometry.size.rows + board.program().geometry.size.cols;
  if (condition.amount != WinCondition::Amount::all) {
    const int count =
        list_cells(board, subjects_, [&](int word) { return subject(word) & place(word); });
    if (condition.amount == WinCondition::Amount::no)
      return kOutOfPlace * count + least_distance(players_, subjects_, 0);
    if (count > 0) return 0;
  }

  const int misplaced =
      list_cells(board, subjects_, [&](int word) { return subject(word) & ~place(word); });
  list_cells(board, places_, [&](int word) { return place(word) & ~subject(word); });
  if (condition.amount == WinCondition::Amount::some)
    return kOutOfPlace + 2 * least_distance(subjects_, places_, far);
  int sum = kOutOfPlace * misplaced;
  for (const Cell& cell : subjects_) sum += 2 * least_distance({&cell, 1}, places_, far);
  return misplaced == 0 ? 0
                        : sum + std::min(least_distance(players_, subjects_, 0),
                                         least_distance(players_, places_, far));
}

}  // namespace gridproof::puzzlescript
