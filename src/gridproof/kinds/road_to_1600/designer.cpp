#include "gridproof/kinds/road_to_1600/designer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "gridproof/kinds/road_to_1600/construction.hpp"
#include "gridproof/kit/piece_settings.hpp"
#include "gridproof/kit/symmetry.hpp"

namespace gridproof::road_to_1600 {

Designer::Designer(const LevelRequest& request) {
  if (request.length || request.is_unique || request.is_unsolvable || request.has_no_dead_ends) {
    throw Unsupported(
        "--length, --unique, --unsolvable and --no-dead-ends mean nothing for "
        "road-to-1600, which has no moves; see --gap");
  }
  blank_.size = request.size_or({5, 5}, 1, 50);
  if (const auto list = request.setting("--pieces")) {
    const std::vector<ChessPiece> pieces = read_pieces(*list, 2, 2);
    blank_.pieces = {pieces[0], pieces[1]};
  }
  const auto& [first, second] = blank_.pieces;
  const int area = blank_.size.area();
  require(first.leaps != second.leaps || first.rides != second.rides, "the two pieces move alike");
  require(area > 1 && (second.name != "queen" ||
                       (area > 4 && std::min(blank_.size.rows, blank_.size.cols) > 1)),
          fmt::format("on this board the {} never pays", second.name));
  brief_.par = request.range("--gap", {1}, {1, area - 1});
  if (brief_.par.max == area - 1) brief_.par.max = Range::kOpen;
  brief_.patience = 200 * area;
  brief_.is_par_requested = true;
  brief_.stirring = std::min(20 * area, 1000);
  brief_.work = std::int64_t{1} << 40;
  rate_by_gap();
}

Designer::Designer(const Duel& level, Range) : blank_(level) {
  require(level.board.has_value(), "no board of this size separates the pieces");
  rate_by_gap();
}

void Designer::rate_by_gap() {
  brief_.par_name = "gap";
  brief_.par_of = [](const Solution& solution) -> std::optional<int> {
    if (!solution.board) return std::nullopt;
    return solution.score.figures[1].value - solution.score.figures[0].value;
  };
}

Duel Designer::first(Random& random) const {
  Duel duel = blank_;
  const auto [rows, cols] = duel.size;
  if (duel.pieces == contest_pieces() && rows == cols && random.one_in(2)) {
    duel.board = construct(rows);
    return duel;
  }
  auto numbers = duel.board.emplace(duel.size).cells();
  std::iota(numbers.begin(), numbers.end(), 1);
  random.shuffle(numbers);
  return duel;
}

/// Half of the swaps are of nearly equal numbers, because those change a walk least.
bool Designer::edit(Duel& duel, Random& random) const {
  if (!duel.board) return false;
  const auto numbers = duel.board->cells();
  const int area = blank_.size.area();
  const int one = random.between(1, area);
  const int other =
      random.one_in(2) ? random.between(1, area) : std::min(one + random.between(1, 3), area);
  std::iter_swap(std::ranges::find(numbers, one), std::ranges::find(numbers, other));
  return one != other;
}

std::string Designer::canonical_form(const Duel& duel) {
  const Board board = duel.board.value_or(Board(duel.size));
  return least_image(duel.size, [&](Cell cell, Symmetry) { return std::to_string(board[cell]); });
}

Pieces Designer::pieces(const Duel& duel) {
  Pieces all;
  if (const std::optional<Board>& board = duel.board)
    for_each_cell(duel.size, [&](Cell cell) { all.push_back({cell, "number", (*board)[cell]}); });
  return all;
}

}  // namespace gridproof::road_to_1600
