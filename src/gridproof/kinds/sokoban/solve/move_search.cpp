#include "gridproof/kinds/sokoban/solve/move_search.hpp"

namespace gridproof::sokoban {

MoveSearch::MoveSearch(Problem& problem, const Vicinity* vicinity)
    : problem_(problem),
      forward_(wavefront_from(problem.forward, vicinity)),
      backward_(wavefront_from(problem.backward, vicinity)) {}

Wavefront MoveSearch::wavefront_from(End& end, const Vicinity* vicinity) {
  SquareSet players = problem_.maze.no_squares();
  if (end.direction.pulls) {
    (players |= problem_.maze.floor()) -= end.boxes;
  } else {
    players.add(problem_.start.player);
  }
  Wavefront::Filter filter;
  if (vicinity != nullptr)
    filter = [vicinity](const Layout& layout) { return vicinity->admits(layout.boxes); };
  return {end.direction, end.boxes, players, problem_.codec, problem_.meter, std::move(filter)};
}

std::optional<Pushes> MoveSearch::advance(int cutoff) {
  const bool goes_forward = forward_.is_within_layer() ||
                            (!backward_.is_within_layer() && forward_.waves() <= backward_.waves());
  const auto meeting = goes_forward ? forward_.advance(&backward_) : backward_.advance(&forward_);
  is_spent_ = meeting || lower_bound() >= cutoff;
  if (!meeting) return std::nullopt;
  return problem_.joined(forward_.moves_to(goes_forward ? meeting->own : meeting->other),
                         backward_.moves_to(goes_forward ? meeting->other : meeting->own));
}

Effort MoveSearch::effort() const {
  const std::uint64_t positions = forward_.size() + backward_.size();
  return {positions, positions};
}

int MoveSearch::lower_bound() const {
  if (forward_.waves() == 0 || backward_.waves() == 0) return kLost;
  return forward_.depth() + backward_.depth() + 1;
}

}  // namespace gridproof::sokoban
