#include "gridproof/search/algorithms/deepening_breadth_first.hpp"

#include <gtest/gtest.h>

#include "gridproof/base/random.hpp"

namespace gridproof::test {
namespace {

/// A maze in four dimensions, with random walls. A key has a byte for each coordinate.
struct Hypermaze {
  using Place = std::array<std::uint8_t, 4>;
  static constexpr int kSide = 12;

  Word seed;
  Place goal;
  int bound_percent;  // of the distance without walls
  int blind_rounds;   // before there is a bound

  bool is_open(Place place) const {
    return std::ranges::max(place) < kSide &&
           mix(seed << 32 | std::bit_cast<std::uint32_t>(place)) % 5 < 3;
  }
};

class HypermazeExpander final : public Expander {
 public:
  explicit HypermazeExpander(Hypermaze maze) : maze_(maze) {}

  BoundStrength refine_bound() override {
    ++rounds_;
    return {bound_at({}), rounds_ == maze_.blind_rounds};
  }

  void expand(std::span<const Parent> parents, Request request,
              SuccessorBatch& successors) override {
    for (const Parent& parent : parents) {
      for (int move = 0; move < 8; ++move) {
        auto next = std::bit_cast<Hypermaze::Place>(word_at<std::uint32_t>(parent.key.data()));
        next[move / 2] += move % 2 == 0 ? 1 : -1;
        if (!maze_.is_open(next)) continue;
        if (next == maze_.goal) successors.add_win(parent);
        if (parent.depth + 1 + std::max(1, bound_at(next)) < request.cutoff)
          successors.add_by_words(parent, [&](int) { return std::bit_cast<std::uint32_t>(next); });
      }
    }
  }

 private:
  int bound_at(Hypermaze::Place place) const {
    int distance = 0;
    for (std::size_t i = 0; i < place.size(); ++i) distance += std::abs(place[i] - maze_.goal[i]);
    return rounds_ < maze_.blind_rounds ? 0 : distance * maze_.bound_percent / 100;
  }

  Hypermaze maze_;
  int rounds_ = 0;
};

/// The length is `cutoff` if no solution is shorter.
template <class Search>
struct HypermazeSearch {
  HypermazeSearch(Hypermaze maze, int cutoff) : length(cutoff) {
    Budget budget;
    const Hypermaze::Place start{};
    WorkerPool pool(
        start.size(), [&] { return std::make_unique<HypermazeExpander>(maze); }, budget);
    Search search(pool, start);
    std::optional<Trail> trail;
    while (!trail && search.lower_bound() < cutoff) {
      greatest_bound = search.lower_bound();
      trail = search.advance(cutoff);
    }
    if (trail) length = static_cast<int>(trail->size());
    expanded = search.expanded();
  }

  int length;
  int greatest_bound = 0;
  std::uint64_t expanded = 0;
};

TEST(DeepeningBreadthFirst, AgreesWithPlainSearchWhateverTheBound) {
  Random random(1);
  int unsolvable = 0;
  int much_quicker = 0;
  for (Word seed = 0; seed < 60; ++seed) {
    Hypermaze maze{seed, {}, random.pick(std::array{100, 100, 60, 20}), random.between(1, 8)};
    for (std::uint8_t& coordinate : maze.goal) coordinate = random.between(2, 8);
    const int cutoff = random.one_in(3) ? random.between(15, 35) : kLost;
    const HypermazeSearch<ParallelBreadthFirst> plain(maze, cutoff);
    const HypermazeSearch<DeepeningBreadthFirst> deepening(maze, cutoff);
    ASSERT_EQ(deepening.length, plain.length) << "seed " << seed;
    EXPECT_LE(deepening.greatest_bound, plain.length);
    unsolvable += plain.length == kLost && deepening.expanded > plain.expanded ? 1 : 0;
    much_quicker += 2 * deepening.expanded < plain.expanded ? 1 : 0;
  }
  EXPECT_GT(unsolvable, 3);
  EXPECT_GT(much_quicker, 3);
}

}  // namespace
}  // namespace gridproof::test
