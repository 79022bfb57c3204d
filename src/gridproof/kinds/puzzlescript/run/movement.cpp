#include "gridproof/kinds/puzzlescript/run/movement.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

void Mover::push_players(const Script& script) {
  const PlaneFilter& whole = board_.program().player;
  for (const Impulse impulse : script.impulses) {
    for_each_word(board_.busy(impulse.player), board_.words(), [&](int word) {
      const Word players =
          whole.needs_all ? board_.passing(whole, word) : board_.plane(impulse.player)[word];
      board_.plane(impulse.motion)[word] |= players;
      if (players != 0) board_.busy(impulse.motion) |= only_word(word);
    });
  }
}

std::uint32_t Mover::resolve(const Script& script) {
  std::uint32_t failed = 0;
  for (const Traffic& traffic : script.traffic) {
    const Layer& layer = board_.program().layers[traffic.layer];
    if (!move_layer(layer, traffic.lanes) && !layer.tags.empty()) failed |= failed_tags(layer);
  }
  if (failed != 0) std::ranges::fill(blamed_, 0);
  forget(script);
  return failed;
}

void Mover::forget(const Script& script) {
  for (const PlaneId plane : script.passing) board_.wipe(plane);
}

/// Sweeps the cells in order until nothing moves, and returns whether everything has moved. Layers
/// do not block each other, so each can be done separately.
bool Mover::move_layer(const Layer& layer, std::span<const Lane> lanes) {
  WordSet words = 0;
  for (const Lane& lane : lanes) words |= board_.busy(lane.motion);
  for (bool has_moved = true; has_moved && words != 0;) {
    has_moved = false;
    for_each_word(std::exchange(words, 0), board_.words(), [&](int word) {
      Word waiting = 0;
      Word may_move = 0;
      for (const Lane& lane : lanes) {
        const Word movers = board_.plane(lane.motion)[word];
        waiting |= movers;
        may_move |= has_several(movers) ? unblocked(layer, lane, word, movers) : movers;
      }
      // If any object can move, it may free those after it in this sweep, so all are tried.
      for (Word rest = may_move != 0 ? waiting : 0; rest != 0;) {
        const int at = pop_lowest(rest);
        const Lane* lane = lanes.data();
        while ((board_.plane(lane->motion)[word] >> at & 1) == 0) ++lane;
        if (!try_move(layer, *lane, word * kWordBits + at)) continue;
        waiting ^= bit(at);
        has_moved = true;
      }
      if (waiting != 0) words |= only_word(word);
    });
  }
  return words == 0;
}

/// Reads beyond the edge return other cells. That is harmless, as `exits` has removed those movers.
Word Mover::unblocked(const Layer& layer, const Lane& lane, int word, Word movers) const {
  movers &= board_.program().masks[lane.exits + word];
  if (movers == 0) return 0;
  for (const PlaneId object : layer.objects)
    movers &= ~bits_from(board_.plane(object) + word, lane.offset);
  return movers;
}

bool Mover::try_move(const Layer& layer, const Lane& lane, int from) {
  const unsigned source = from;
  const unsigned target = from + lane.offset;
  if (!test_bit(&board_.program().masks[lane.exits], source)) return false;
  Word taken = 0;
  for (const PlaneId object : layer.objects) taken |= board_.plane(object)[target / kWordBits];
  if (test_bit(&taken, target % kWordBits)) return false;
  // A motion may have no object left to move, and on a crowded layer it may move several.
  for (const PlaneId object : layer.objects) {
    if (!test_bit(board_.plane(object), source)) continue;
    clear_bit(board_.plane(object), source);
    board_.put(object, target);
  }
  clear_bit(board_.plane(lane.motion), source);
  return true;
}

/// In each cell, only the lowest layer with a failed rigid move reports its tag.
std::uint32_t Mover::failed_tags(const Layer& layer) {
  std::uint32_t failed = 0;
  for (int word = 0; word < board_.words(); ++word) {
    Word stuck = 0;
    Word tagged = 0;
    for (int kind = 0; kind < ordinal(Input::action); ++kind)
      stuck |= board_.plane(layer.motions[kind])[word];
    for (const PlaneId digit : layer.tags) tagged |= board_.plane(digit)[word];
    for (Word rest = stuck & tagged & ~blamed_[word]; rest != 0;) {
      const int at = pop_lowest(rest);
      int tag = 0;
      for (int i = 0; const PlaneId digit : layer.tags)
        tag |= static_cast<int>(board_.plane(digit)[word] >> at & 1) << i++;
      failed |= 1U << tag;
    }
    blamed_[word] |= stuck & tagged;
  }
  return failed;
}

}  // namespace gridproof::puzzlescript
