#include "gridproof/search/algorithms/parallel_breadth_first.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "gridproof/base/random.hpp"
#include "gridproof/search/storage/compressed_layers.hpp"

namespace gridproof::test {
namespace {

TEST(CompressedLayers, EachLayerGivesBackWhatWasAdded) {
  using Entries = std::multiset<std::pair<Word, std::optional<std::uint8_t>>>;
  Budget budget;
  CompressedLayers layers(budget);
  Random random(1);
  std::vector<Entries> added;
  for (const int count : {1, 0, 127, 128, 4095, 4096, 4097, 10'000}) {
    for (const int bits : {3, 14, 30, 55}) {
      Entries& entries = added.emplace_back();
      while (std::ssize(entries) < count) {
        CompressedLayers::Entry entry{mix(layers.size()) % bit(bits), std::nullopt};
        if (random.one_in(2)) entry.note = static_cast<std::uint8_t>(random.below(256));
        layers.add(entry);
        entries.emplace(entry.number, entry.note);
      }
      layers.finish_layer();
    }
  }
  for (int layer = 0; const Entries& expected : added) {
    Entries read;
    for (auto reader = layers.read(layer++); read.size() < expected.size();) {
      const auto [number, note] = reader.next();
      read.emplace(number, note);
    }
    EXPECT_EQ(read, expected) << "layer " << layer;
  }
}

TEST(CompressedLayers, DenseNumbersTakeLittleMoreThanAByte) {
  constexpr int kCount = 1'000'000;
  Budget budget;
  CompressedLayers layers(budget);
  for (Word number = kCount; number > 0; --number) layers.add({50 * number, std::nullopt});
  layers.finish_layer();
  EXPECT_LT(budget.peak_bytes(), kCount * 1.2);
}

/// A random graph of rooms in which a player walks. A state has the room in its low 32 bits, and
/// the cell in the rest.
struct Rooms {
  static constexpr Word kRooms = 2000;
  static constexpr int kCells = 100;
  static constexpr std::size_t kKeySize = 6;

  static Word state_of(Key key) {
    Word state = 0;
    std::memcpy(&state, key.data(), kKeySize);
    return state;
  }

  static std::array<Word, 4> moves_from(Word state) {
    const Word room = state & UINT32_MAX;
    const Word cell = state >> 32;
    return {room | (cell + 1) % kCells << 32, room | (cell + kCells - 1) % kCells << 32,
            room | (cell + 10) % kCells << 32, mix(state) % kRooms | cell << 32};
  }

  /// The depth of each state, by the plainest search.
  static std::map<Word, int> depths() {
    std::map<Word, int> depths{{0, 0}};
    for (std::deque<Word> queue{0}; !queue.empty(); queue.pop_front()) {
      for (const Word next : moves_from(queue.front())) {
        if (depths.emplace(next, depths[queue.front()] + 1).second) queue.push_back(next);
      }
    }
    return depths;
  }
};

class RoomExpander final : public Expander {
 public:
  RoomExpander(KeyLayout layout, Word goal) : layout_(layout), goal_(goal) {}

  std::optional<std::size_t> batch_size() const override { return 64; }

  void expand(std::span<const Parent> parents, Request, SuccessorBatch& successors) override {
    for (const Parent& parent : parents) {
      const Word state = Rooms::state_of(parent.key);
      for (const Word next : Rooms::moves_from(state)) {
        if (next == goal_) {
          successors.add_win(parent);
        } else if (layout_.has_variants() && ((next ^ state) & UINT32_MAX) == 0) {
          successors.add_sibling(parent, static_cast<KeyLayout::Variant>(next >> 32));
        } else {
          successors.add_by_words(parent, [&](int) { return next; });
        }
      }
    }
  }

 private:
  KeyLayout layout_;
  Word goal_;
};

struct RoomSearch {
  RoomSearch(KeyLayout layout, Word goal) {
    Budget budget({.threads = 2});
    WorkerPool pool(layout, [&] { return std::make_unique<RoomExpander>(layout, goal); }, budget);
    ParallelBreadthFirst search(pool, std::array<std::uint8_t, Rooms::kKeySize>());
    while (!trail && search.lower_bound() != kLost) trail = search.advance(kLost);
    states = search.size();
  }

  std::optional<Trail> trail;
  std::uint64_t states;
};

TEST(ParallelBreadthFirst, StoresEachStateOnceAndTracesShortestPaths) {
  const std::map<Word, int> depths = Rooms::depths();
  std::map<int, Word> goals;
  for (const auto& [state, depth] : depths) goals[depth] = state;

  for (const KeyLayout layout : {KeyLayout(Rooms::kKeySize), {Rooms::kKeySize, Rooms::kCells}}) {
    EXPECT_EQ(RoomSearch(layout, UINT64_MAX).states, depths.size());
    for (const int depth : {1, 2, 9, goals.rbegin()->first - 3, goals.rbegin()->first}) {
      const Trail trail = RoomSearch(layout, goals[depth]).trail.value_or(Trail());
      ASSERT_EQ(std::ssize(trail), depth);
      EXPECT_EQ(Rooms::state_of(trail.front()), 0);
      for (int step = 0; step < depth; ++step) {
        const Word next = step + 1 < depth ? Rooms::state_of(trail[step + 1]) : goals[depth];
        EXPECT_THAT(Rooms::moves_from(Rooms::state_of(trail[step])), testing::Contains(next));
      }
    }
  }
}

}  // namespace
}  // namespace gridproof::test
