#include "gridproof/kinds/puzzlescript/sliced/sliced_pruner.hpp"

#include <array>
#include <bit>

namespace gridproof::puzzlescript {
namespace {

Address address_of(const SlicedBoard& board, Placement placement) {
  return board.address(board.program().plane_of[placement.object], placement.cell);
}

/// A binary counter starts `needed` short of overflowing. The lanes in which it never does are
/// short.
Lanes short_of(const SlicedBoard& board, const DeadEnds::Supply& supply, int keys_left) {
  const auto width = static_cast<int>(std::bit_width(supply.needed - 1U));
  const unsigned first = (1U << width) - supply.needed;
  std::array<Lanes, 8> digits;
  if (width > std::ssize(digits)) return {};
  for (int place = 0; place < width; ++place) digits[place] ^= Word{0} - (first >> place & 1);
  Lanes has_enough;
  for (const auto [placement, keys] : supply.sources) {
    if (keys > keys_left) break;
    board.count_work(1 + 2 * width);
    Lanes carry = board[address_of(board, placement)];
    for (int place = 0; place < width; ++place) {
      digits[place] ^= carry;
      carry &= ~digits[place];
    }
    has_enough |= carry;
  }
  return ~has_enough;
}

/// Calls `visit(lane, number)` for the placements that each lane has. The first stands for none.
template <class Visit>
void for_each_placement(const SlicedBoard& board, const Placements& placements, Visit visit) {
  for (int number = 1; number < std::ssize(placements); ++number) {
    const Address address = address_of(board, placements[number]);
    if (board.is_busy(address)) board[address].for_each([&](int lane) { visit(lane, number); });
  }
}

}  // namespace

Lanes dead_lanes(const SlicedBoard& board, const DeadEnds& dead_ends, int keys_left) {
  Lanes result;
  run_vectorised(board.is_wide(), [&] {
    Lanes dead;
    for (const auto [placement, keys] : dead_ends.spoilers) {
      if (keys <= keys_left) break;
      dead |= board[address_of(board, placement)];
    }
    for (const Placements& group : dead_ends.frozen_groups) {
      Lanes showing = Lanes::all();
      for (const Placement placement : group) showing &= board[address_of(board, placement)];
      dead |= showing;
    }
    for (const DeadEnds::Supply& supply : dead_ends.supplies)
      dead |= short_of(board, supply, keys_left);
    result = dead;
  });
  return result;
}

void look_up(const SlicedBoard& board, const Abstraction& abstraction,
             const PatternDatabase& database, std::span<int> bounds) {
  // Any choice of objects gives a bound, and the pairs of many would cost more than the keys do.
  constexpr int kMostLookedUp = 13;
  struct Placed {
    int player;
    Origin count;
    std::array<Origin, kMostLookedUp> objects;
  };
  std::array<Placed, Lanes::kCount> lanes{};
  for_each_placement(board, abstraction.players,
                     [&](int lane, int number) { lanes[lane].player = number; });
  for_each_placement(board, abstraction.objects, [&](int lane, int number) {
    Placed& own = lanes[lane];
    if (own.count < kMostLookedUp) own.objects[own.count++] = static_cast<Origin>(number);
  });
  for (std::size_t lane = 0; lane < bounds.size(); ++lane) {
    const auto& [player, count, objects] = lanes[lane];
    bounds[lane] = database.keys_to_win(player, std::span(objects).first(count));
  }
  board.count_work(30 * bounds.size());
}

}  // namespace gridproof::puzzlescript
