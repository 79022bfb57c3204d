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
  WordSet words = 0;
  for (int kind = 0; kind < kDirections; ++kind) {
    kinds[count] = kind;
    count += board_.busy(layer.motions[kind]) != 0 ? 1 : 0;
    words |= board_.busy(layer.motions[kind]);
  }
  if (words == 0) return true;
  present_.clear();
  for (const PlaneId plane : layer.objects) {
    if (board_.busy(plane) != 0) present_.push_back({board_.plane(plane), &board_.busy(plane)});
  }

  while (words != 0) {
    bool has_moved = false;
    for_each_word(std::exchange(words, 0), board_.words(), [&](int word) {
      Word movers = 0;
      for (int i = 0; i < count; ++i) movers |= board_.plane(layer.motions[kinds[i]])[word];
      if (count == 1 && has_several(movers) && are_blocked(layer, word, movers, kinds[0])) {
        words |= only_word(word);
        return;
      }
      while (movers != 0) {
        const int from = word * kWordBits + pop_lowest(movers);
        int i = 0;
        while (i + 1 < count && !test_bit(board_.plane(layer.motions[kinds[i]]), from)) ++i;
        if (try_move(layer, from, kinds[i])) {
          has_moved = true;
        } else {
          words |= only_word(word);
        }
      }
    });
    if (!has_moved) break;
  }
  return words == 0;
}

/// What lies beyond the edge is read from elsewhere, but no move goes there whatever it holds.
bool Mover::are_blocked(const Layer& layer, int word, Word movers, int kind) const {
  const int offset = board_.program().geometry.index(offset_of(kind));
  Word taken = bits_from(board_.plane(layer.scenery) + word, offset);
  for (const Present& object : present_) taken |= bits_from(object.plane + word, offset);
  return (movers & ~taken) == 0;
}

bool Mover::try_move(const Layer& layer, int from, int kind) {
  const Program& program = board_.program();
  const Cell target = program.cells[from] + offset_of(kind);
  if (!program.geometry.size.contains(target)) return false;
  const int to = program.geometry.index(target);
  if (test_bit(board_.plane(layer.scenery), to)) return false;

  const std::size_t from_word = static_cast<unsigned>(from) / kWordBits;
  const std::size_t to_word = static_cast<unsigned>(to) / kWordBits;
  Word taken = 0;
  for (const Present& object : present_) taken |= object.plane[to_word];
  if (test_bit(&taken, static_cast<unsigned>(to) % kWordBits)) return false;

  const WordSet arrival = only_word(static_cast<int>(to_word));
  for (const auto& [plane, busy] : present_) {
    if ((plane[from_word] >> (from & 63) & 1) == 0) continue;
    plane[from_word] ^= bit(from & 63);
    plane[to_word] |= bit(to & 63);
    *busy |= arrival;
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
