#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <memory_resource>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "gridproof/kinds/three_pieces/rules.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::three_pieces {

inline constexpr Cost kNever{std::numeric_limits<std::int64_t>::max() / 2, 0};

/// The cost of standing on some square as each piece, or `kNever`.
using CostByPiece = std::array<Cost, kMaxPieces>;

constexpr CostByPiece never_for_any_piece() {
  CostByPiece costs;
  costs.fill(kNever);
  return costs;
}

/// Dijkstra's search over one *leg* of a tour, from one checkpoint to the next. It works on sets of
/// squares: a *layer* holds all the squares that one piece first reaches at one cost.
///
/// `Reach` stores the sets. After `begin_layer(piece)`, its `add` functions add only the squares
/// that this piece has not reached since the last `forget`.
template <class Reach>
class LegSearch {
 public:
  LegSearch(const Rules& rules, Budget& budget, Effort& effort)
      : rules_(rules),
        budget_(budget),
        effort_(effort),
        reach_(rules.tour(), budget),
        layers_(&budget) {}

  /// Returns the costs of arriving on `to`, given those of standing on `from`. It leaves out an
  /// arrival that costs at least the best one plus a swap, because the next leg can make that swap.
  CostByPiece run(Cell from, const CostByPiece& departures, Cell to) {
    const Size size = rules_.tour().size();
    departures_ = departures;
    origin_ = size.index(from);
    layers_.clear();
    next_to_move_ = next_to_swap_ = 0;
    reach_.forget();

    CostByPiece arrivals = never_for_any_piece();
    Cost cutoff = kNever;
    for (Cost cost = cost_after({-1, 0}); cost < cutoff; cost = cost_after(cost)) {
      const std::size_t first_new = layers_.size();
      add_layers(cost);
      for (std::size_t i = first_new; i < layers_.size(); ++i) {
        if (!Reach::contains(layers_[i].squares, size.index(to))) continue;
        arrivals[layers_[i].piece] = cost;
        cutoff = std::min(cutoff, cost + rules_.swap_cost());
      }
    }
    return arrivals;
  }

  /// After `run`, appends in reverse order the moves that bring `piece` to `cell` at `cost`.
  /// Returns the piece with which those moves start.
  int trace_back(Cell cell, int piece, Cost cost, std::vector<Move>& reversed) const {
    const Cost swap = rules_.swap_cost();
    while (rules_.tour().size().index(cell) != origin_ || cost != departures_[piece]) {
      const Cost before_move{cost.main - 1, cost.tie};
      if (const auto origin = find_origin(cell, piece, before_move)) {
        reversed.push_back(Move::go(cell));
        cell = *origin;
        cost = before_move;
      } else {
        reversed.push_back(Move::swap_to(piece));
        cost = {cost.main - swap.main, cost.tie - swap.tie};
        piece = find_piece(cell, cost);
      }
    }
    return piece;
  }

 private:
  using Squares = typename Reach::Squares;

  struct Layer {
    Cost cost;
    int piece = 0;
    Squares squares;
  };

  // Layers are made in order of cost. So those waiting for a move form a sorted queue, as do those
  // waiting for a swap, and no heap is needed.
  Cost cost_of_next(std::size_t waiting, Cost extra) const {
    return waiting < layers_.size() ? layers_[waiting].cost + extra : kNever;
  }

  Cost cost_after(Cost done) const {
    Cost next = std::min(cost_of_next(next_to_move_, Rules::kMoveCost),
                         cost_of_next(next_to_swap_, rules_.swap_cost()));
    for (int piece = 0; piece < rules_.piece_count(); ++piece) {
      if (departures_[piece] > done) next = std::min(next, departures_[piece]);
    }
    return next;
  }

  void add_layers(Cost cost) {
    const std::size_t first_swapped = next_to_swap_;
    while (cost_of_next(next_to_swap_, rules_.swap_cost()) == cost) ++next_to_swap_;

    for (int piece = 0; piece < rules_.piece_count(); ++piece) {
      Squares reached = reach_.begin_layer(piece);
      if (departures_[piece] == cost) reach_.add(reached, origin_);
      for (std::size_t i = first_swapped; i < next_to_swap_; ++i) {
        if (layers_[i].piece != piece) reach_.add_all(reached, layers_[i].squares);
      }
      if (cost_of_next(next_to_move_, Rules::kMoveCost) == cost &&
          layers_[next_to_move_].piece == piece) {
        reach_.add_targets(reached, layers_[next_to_move_++].squares);
        budget_.spend();
        ++effort_.expanded;
      }
      if (Reach::is_empty(reached)) continue;
      layers_.push_back({cost, piece, std::move(reached)});
      ++effort_.states;
    }
  }

  auto layers_at(Cost cost) const {
    return std::ranges::equal_range(layers_, cost, {}, &Layer::cost);
  }

  std::optional<Cell> find_origin(Cell target, int piece, Cost cost) const {
    const Tour& tour = rules_.tour();
    std::optional<Cell> origin;
    for (const Layer& layer : layers_at(cost)) {
      if (layer.piece != piece) continue;
      const auto is_open = [&](Cell cell) { return tour.is_open(cell); };
      for_each_origin(tour.pieces[piece], target, is_open, [&](Cell cell) {
        if (!origin && Reach::contains(layer.squares, tour.size().index(cell))) origin = cell;
      });
    }
    return origin;
  }

  int find_piece(Cell cell, Cost cost) const {
    for (const Layer& layer : layers_at(cost)) {
      if (Reach::contains(layer.squares, rules_.tour().size().index(cell))) return layer.piece;
    }
    throw std::logic_error("a square of a layer has no predecessor");
  }

  const Rules& rules_;
  Budget& budget_;
  Effort& effort_;
  Reach reach_;

  CostByPiece departures_{};
  int origin_ = 0;
  std::pmr::vector<Layer> layers_;  // by cost, then by piece
  std::size_t next_to_move_ = 0;
  std::size_t next_to_swap_ = 0;
};

}  // namespace gridproof::three_pieces
