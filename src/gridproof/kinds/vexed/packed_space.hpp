#pragma once

#include <memory>
#include <span>

#include "gridproof/base/machine.hpp"
#include "gridproof/kinds/vexed/board_bound.hpp"
#include "gridproof/kinds/vexed/board_key.hpp"
#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/model/move_graph.hpp"

namespace gridproof::vexed {

/// The rules on bit boards, with `BoardBound` as their lower bound.
template <int N>
class PackedSpace {
 public:
  using State = BitBoard<N>;
  using Bits = WideBits<N>;

  struct Move {
    int from;
    int to;
  };

  PackedSpace(const PackedLevel<N>& level, const Rivalry& rivalry, bool has_bmi2, Budget& budget)
      : level_(level),
        rivalry_(rivalry),
        has_bmi2_(has_bmi2),
        key_(level),
        budget_(budget),
        bound_(std::make_unique<BoardBound<N>>(level, rivalry, budget)) {}

  PackedSpace fork() const { return {level_, rivalry_, has_bmi2_, budget_}; }

  State start() const { return level_.start; }
  static bool is_goal(const State& board) { return !board.blocks(); }

  template <class Visit>
  void for_each_move(const State& board, Visit visit) const {
    has_bmi2_ ? visit_moves_wide(board, visit) : visit_moves(board, visit);
  }

  int lower_bound(const State& board, int enough = kLost) const { return (*bound_)(board, enough); }

  int estimate(const State& board, int bound) const { return 2 * bound + bound_->outlook(board); }

  std::size_t key_size() const { return key_.size(); }
  void pack(const State& board, std::span<std::uint8_t> key) const {
    has_bmi2_ ? pack_wide(board, key) : key_.template pack<false>(board, key);
  }
  State unpack(std::span<const std::uint8_t> key) const {
    return has_bmi2_ ? unpack_wide(key) : key_.template unpack<false>(key);
  }

  static vexed::Move plain(const Layout& layout, Move move) {
    return {layout.cell_at(move.from), move.to < move.from ? Heading::west : Heading::east};
  }
  std::string name_of(Move move) const { return Rules::name_of(plain(level_.layout, move)); }

  /// Every move is a significant action, identified by its two cells and its colour.
  static std::string action_of(const State& board, Move move, const State&) {
    return action_from(move.from, move.to, board.colour_at(move.from));
  }
  static int remoteness(const State& board) { return board.blocks().count(); }
  Spot spot_of(const State&, Move move) const {
    const auto [from, side] = plain(level_.layout, move);
    return {from, side};
  }

 private:
  template <class Visit>
  void visit_moves(const State& board, Visit& visit) const {
    const Terrain<N>& terrain = level_.terrain;
    const Bits blocks = board.blocks();
    const Bits empty = terrain.open & ~blocks;
    // Both directions share one loop, because each loop exit costs a branch misprediction.
    Bits west = blocks & empty << terrain.stride;
    Bits east = blocks & empty >> terrain.stride;
    while (west | east) {
      const bool goes_west = static_cast<bool>(west);
      const int from = (goes_west ? west : east).pop_lowest();
      const int to = goes_west ? from - terrain.stride : from + terrain.stride;
      visit(Move{from, to}, board.after(terrain, from, to));
    }
  }

  template <class Visit>
  GRIDPROOF_WIDE_TARGET void visit_moves_wide(const State& board, Visit& visit) const {
    visit_moves(board, visit);
  }
  GRIDPROOF_WIDE_TARGET void pack_wide(const State& board, std::span<std::uint8_t> key) const {
    key_.template pack<true>(board, key);
  }
  GRIDPROOF_WIDE_TARGET State unpack_wide(std::span<const std::uint8_t> key) const {
    return key_.template unpack<true>(key);
  }

  const PackedLevel<N>& level_;
  const Rivalry& rivalry_;
  bool has_bmi2_;
  BoardKey<N> key_;
  Budget& budget_;
  std::unique_ptr<BoardBound<N>> bound_;
};

}  // namespace gridproof::vexed
