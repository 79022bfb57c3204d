#include "gridproof/kinds/puzzlescript/run/movement.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

constexpr int kDirections = ordinal(Input::action);

}  // namespace

std::uint32_t Mover::resolve(const Script& script) {
  std::uint32_t failed = 0;
  for (const int number : script.moving_layers) {
    const Layer& layer = board_.program().layers[number];
    if (!move_layer(layer) && !layer.tags.empty()) failed |= failed_tags(layer);
  }
  if (failed != 0) std::ranges::fill(blamed_, 0);
  forget(script);
  return failed;
}

void Mover::forget(const Script& script) {
  for (const PlaneId plane : script.passing) board_.wipe(plane);
}

/// Sweeps the cells in order until nothing moves, and returns whether everything did. Layers do not
/// block each other, so they can take turns.
bool Mover::move_layer(const Layer& layer) {
  std::array<int, kDirections> kinds{};
  int count = 0;
  for (int kind = 0; kind < kDirections; ++kind) {
    kinds[count] = kind;
    count += board_.is_used(layer.motions[kind]);
  }
  if (count == 0) return true;
  present_.clear();
  for (const PlaneId plane : layer.objects) {
    if (board_.is_used(plane) != 0) present_.push_back(board_.plane(plane));
  }

  while (true) {
    bool has_moved = false;
    bool is_stuck = false;
    for (int word = 0; word < board_.words(); ++word) {
      Word movers = 0;
      for (int i = 0; i < count; ++i) movers |= board_.plane(layer.motions[kinds[i]])[word];
      while (movers != 0) {
        const int from = word * kWordBits + pop_lowest(movers);
        int i = 0;
        while (i + 1 < count && !test_bit(board_.plane(layer.motions[kinds[i]]), from)) ++i;
        (try_move(layer, from, kinds[i]) ? has_moved : is_stuck) = true;
      }
    }
    if (!has_moved || !is_stuck) return !is_stuck;
  }
}

bool Mover::try_move(const Layer& layer, int from, int kind) {
  const Program& program = board_.program();
  const Cell target = program.cells[from] + offset_of(kind);
  if (!program.geometry.size.contains(target)) return false;
  const auto to = static_cast<unsigned>(program.geometry.index(target));
  Word taken = board_.plane(layer.scenery)[to / kWordBits];
  for (const Word* plane : present_) taken |= plane[to / kWordBits];
  if ((taken >> (to % kWordBits) & 1) != 0) return false;

  const auto source = static_cast<unsigned>(from);
  for (Word* plane : present_) {
    const Word is_there = plane[source / kWordBits] >> (source % kWordBits) & 1;
    plane[source / kWordBits] ^= is_there << (source % kWordBits);
    plane[to / kWordBits] |= is_there << (to % kWordBits);
  }
  clear_bit(board_.plane(layer.motions[kind]), from);
  return true;
}

/// In each cell only the lowest layer with a failed rigid move is blamed.
std::uint32_t Mover::failed_tags(const Layer& layer) {
  std::uint32_t failed = 0;
  for (int word = 0; word < board_.words(); ++word) {
    Word stuck = 0;
    Word tagged = 0;
    for (int kind = 0; kind < kDirections; ++kind) stuck |= board_.plane(layer.motions[kind])[word];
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
