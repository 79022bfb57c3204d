#include <algorithm>

#include "gridproof/kinds/three_pieces/dense_reach.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/kinds/three_pieces/leg_search.hpp"
#include "gridproof/kinds/three_pieces/sparse_reach.hpp"

namespace gridproof::three_pieces {
namespace {

/// With a rook and no walls, any leg takes at most two moves and two swaps.
bool has_short_legs(const Tour& tour) {
  const auto rides_straight = [](const ChessPiece& piece) {
    return std::ranges::find(piece.rides, step(Heading::east)) != piece.rides.end();
  };
  return tour.swap_cost <= 1 && std::ranges::count(tour.walls.cells(), 1) == 0 &&
         std::ranges::any_of(tour.pieces, rides_straight);
}

/// Calls `use` with the leg search that suits the tour.
template <class Use>
auto with_leg_search(const Rules& rules, Budget& budget, Effort& effort, Use use) {
  constexpr int kSmall = 128;
  constexpr int kLarge = kMaxSide * kMaxSide;
  if (!has_short_legs(rules.tour())) return use(LegSearch<SparseReach>(rules, budget, effort));
  if (rules.tour().size().area() <= kSmall)
    return use(LegSearch<DenseReach<kSmall>>(rules, budget, effort));
  return use(LegSearch<DenseReach<kLarge>>(rules, budget, effort));
}

CostByPiece costs_at(const Rules& rules, const Rules::State& state) {
  CostByPiece costs = never_for_any_piece();
  for (int piece = 0; piece < rules.piece_count(); ++piece) {
    if (state.piece == kNoPiece || state.piece == piece) costs[piece] = {};
  }
  return costs;
}

/// The best piece to arrive with depends on the later legs, so every leg passes on one cost for
/// each piece. The legs are then searched again, from last to first, to recover the moves.
template <class Legs>
std::optional<std::vector<Move>> best_route(Legs& legs, const Rules& rules,
                                            const Rules::State& from) {
  std::vector<Cell> stops(rules.tour().checkpoints.begin() + from.visited - 1,
                          rules.tour().checkpoints.end());
  stops.front() = from.cell;
  std::vector<CostByPiece> costs{costs_at(rules, from)};
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    costs.push_back(legs.run(stops[stop - 1], costs.back(), stops[stop]));
  }
  auto piece = static_cast<int>(std::ranges::min_element(costs.back()) - costs.back().begin());
  if (costs.back()[piece] == kNever) return std::nullopt;

  std::vector<Move> moves;
  for (std::size_t stop = stops.size() - 1; stop > 0; --stop) {
    legs.run(stops[stop - 1], costs[stop - 1], stops[stop]);
    piece = legs.trace_back(stops[stop], piece, costs[stop][piece], moves);
  }
  if (from.piece == kNoPiece) moves.push_back(Move::choose(piece));
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

Cost contest_cost(const Tour& tour, Budget& budget) {
  const Rules rules(tour);
  Effort effort;
  return with_leg_search(rules, budget, effort, [&](auto legs) {
    const std::vector<Cell>& stops = tour.checkpoints;
    CostByPiece costs = costs_at(rules, rules.start());
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
      costs = legs.run(stops[stop - 1], costs, stops[stop]);
    }
    return std::ranges::min(costs);
  });
}

Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver) {
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    if (rules.is_goal(from)) return outcome.set_optimal({});
    outcome.lower_bound = rules.lower_bound(from);
    auto route = with_leg_search(rules, budget, outcome.effort,
                                 [&](auto legs) { return best_route(legs, rules, from); });
    if (route) {
      outcome.set_optimal(std::move(*route));
    } else {
      outcome.verdict = Verdict::unsolvable;
    }
  });
}

}  // namespace gridproof::three_pieces
