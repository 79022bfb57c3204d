#include "gridproof/kinds/puzzlescript/sliced/sliced_mover.hpp"

#include <utility>

namespace gridproof::puzzlescript {

void SlicedMover::push_players(const Script& script, const Lanes& lanes) {
  const PlaneFilter& whole = board_.program().player;
  run_vectorised(board_.is_wide(), [&] {
    for (const Impulse impulse : script.impulses) {
      for_each_bit(board_.busy(impulse.player), [&](int cell) {
        const Lanes players =
            lanes & (whole.needs_all ? board_.passing(whole, cell)
                                     : board_[board_.address(impulse.player, cell)]);
        if (players.any()) board_.put(board_.address(impulse.motion, cell), players);
      });
    }
  });
}

void SlicedMover::resolve(const Script& script, LanesByTag* failed) {
  const Program& program = board_.program();
  run_vectorised(board_.is_wide(), [&] {
    if (failed != nullptr) blamed_.assign(program.geometry.size.area(), {});
    for (const Traffic& traffic : script.traffic) {
      const Layer& layer = program.layers[traffic.layer];
      move_layer(layer, traffic.lanes);
      if (failed != nullptr && !layer.tags.empty()) blame(layer, *failed);
    }
    for (const PlaneId plane : script.passing) board_.wipe(plane);
  });
}

/// Sweeps the cells in order. A lane in which nothing has moved is done.
void SlicedMover::move_layer(const Layer& layer, std::span<const Lane> ways) {
  const Program& program = board_.program();
  waiting_.assign(program.words, 0);
  for (const Lane& way : ways) {
    for (int word = 0; word < program.words; ++word)
      waiting_[word] |= board_.busy(way.motion)[word] & program.masks[way.exits + word];
  }
  for (Lanes moved = Lanes::all(); moved.any();) {
    const Lanes unsettled = std::exchange(moved, {});
    for_each_bit(waiting_, [&](int cell) {
      Lanes untried = unsettled;
      Lanes left;
      for (const Lane& way : ways) {
        const Address motion = board_.address(way.motion, cell);
        if (!board_.is_busy(motion)) continue;
        const Lanes movers = board_[motion] & untried;
        untried ^= movers;
        moved |= try_move(layer, way, cell, movers);
        left |= board_[motion];
      }
      if (!(left & unsettled).any()) clear_bit(waiting_.data(), cell);
    });
  }
}

/// Returns the lanes in which it moved.
Lanes SlicedMover::try_move(const Layer& layer, const Lane& way, int from, Lanes movers) {
  if (!test_bit(&board_.program().masks[way.exits], from)) return {};
  const int to = from + way.offset;
  board_.count_work(10 + 2 * layer.objects.size());
  for (const PlaneId object : layer.objects) {
    if (board_.is_busy(board_.address(object, to))) movers &= ~board_[board_.address(object, to)];
  }
  if (!movers.any()) return {};
  for (const PlaneId object : layer.objects) {
    const Address source = board_.address(object, from);
    if (!board_.is_busy(source) || !(board_[source] & movers).any()) continue;
    board_.put(board_.address(object, to), board_.erase(source, movers));
  }
  return board_.erase(board_.address(way.motion, from), movers);
}

/// In each cell, only the lowest layer with a failed rigid move reports its tag.
void SlicedMover::blame(const Layer& layer, LanesByTag& failed) {
  const PlaneFilter tags{layer.tags};
  board_.for_each_candidate(tags, [&](int cell) {
    Lanes stuck;
    for (int kind = 0; kind < ordinal(Input::action); ++kind)
      stuck |= board_[board_.address(layer.motions[kind], cell)];
    stuck &= board_.passing(tags, cell) & ~blamed_[cell];
    blamed_[cell] |= stuck;
    for (int tag = 1; tag < 1 << layer.tags.size() && stuck.any(); ++tag) {
      Lanes own = stuck;
      for (int place = 0; const PlaneId digit : layer.tags) {
        const Lanes& ones = board_[board_.address(digit, cell)];
        own &= (tag >> place++ & 1) != 0 ? ones : ~ones;
      }
      failed[tag] |= own;
      stuck ^= own;
    }
  });
}

}  // namespace gridproof::puzzlescript
