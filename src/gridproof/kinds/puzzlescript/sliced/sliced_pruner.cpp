#include "gridproof/kinds/puzzlescript/sliced/sliced_pruner.hpp"

#include <array>
#include <bit>

namespace gridproof::puzzlescript {
namespace {

Address address_of(const SlicedBoard& board, Placement placement) {
  return board.address(board.program().plane_of[placement.object], placement.cell);
}

/// A binary counter starts `needed` short of overflowing. The lanes in which it never does are short.
Lanes short_of(const SlicedBoard& board, const DeadEnds::Supply& supply) {
  const auto width = static_cast<int>(std::bit_width(supply.needed - 1U));
  const unsigned first = (1U << width) - supply.needed;
  std::array<Lanes, 8> digits;
  if (width > std::ssize(digits)) return {};
  for (int place = 0; place < width; ++place) digits[place] ^= Word{0} - (first >> place & 1);
  Lanes has_enough;
  for (const Placement placement : supply.placements) {
    Lanes carry = board[address_of(board, placement)];
    for (int place = 0; place < width; ++place) {
      digits[place] ^= carry;
      carry &= ~digits[place];
    }
    has_enough |= carry;
  }
  return ~has_enough;
}

}  // namespace

Lanes dead_lanes(const SlicedBoard& board, const DeadEnds& dead_ends) {
  Lanes result;
  run_vectorised(board.is_wide(), [&] {
    Lanes dead;
    for (const Placements& pattern : dead_ends.patterns) {
      Lanes showing = Lanes::all();
      for (const Placement placement : pattern) showing &= board[address_of(board, placement)];
      dead |= showing;
    }
    for (const DeadEnds::Supply& supply : dead_ends.supplies) dead |= short_of(board, supply);
    result = dead;
  });
  return result;
}

}  // namespace gridproof::puzzlescript
