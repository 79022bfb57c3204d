#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "gridproof/base/random.hpp"
#include "gridproof/kinds/vexed/kind.hpp"
#include "gridproof/kinds/vexed/packed_space.hpp"
#include "gridproof/search/algorithms/shortest.hpp"

namespace gridproof::vexed {
namespace {

/// The pair bound costs more than it saves until a search has expanded about this many states.
constexpr std::uint64_t kExpandedWithoutPairs = 4000;

/// The table grows if a colour has four blocks, because its pairs then have many more positions.
template <int N>
int pair_table_bits(const PackedLevel<N>& level, Budget& budget) {
  int wanted = 19;
  for (int colour = 1; colour <= level.colours; ++colour) {
    if (level.start.of_colour(colour).count() >= 4) wanted = 22;
  }
  const std::uint64_t affordable = budget.memory_left() / 8 / sizeof(Word);
  return std::clamp(static_cast<int>(std::bit_width(affordable)) - 1, 12, wanted);
}

/// Samples boards like those that a search will expand, by a beam search on noisy bounds.
template <int N>
std::vector<BitBoard<N>> sample_boards(const PackedSpace<N>& space, int depth) {
  constexpr std::size_t kBeamWidth = 64;
  constexpr std::size_t kSamplesPerDepth = 6;
  constexpr int kNoise = 8;  // up to this many moves are added to each bound
  Random random(1);
  std::vector<BitBoard<N>> layer{space.start()};
  std::vector<BitBoard<N>> samples;
  std::set<Word> seen;  // a hash collision only loses a sample
  while (depth-- > 0 && !layer.empty()) {
    std::multimap<int, BitBoard<N>> children;
    for (const BitBoard<N>& board : layer) {
      space.for_each_move(board, [&](auto, const BitBoard<N>& next) {
        Word hash = 0;
        for (const auto& plane : next.planes) hash = mix(hash ^ plane.scrambled());
        const int bound = space.lower_bound(next);
        if (bound != kLost && seen.insert(hash).second)
          children.emplace(16 * bound + random.below(16 * kNoise), next);
      });
    }
    layer.clear();
    for (const auto& [rank, board] : children) {
      if (layer.size() < kBeamWidth) layer.push_back(board);
    }
    for (std::size_t i = 0; i < std::min(kSamplesPerDepth, layer.size()); ++i)
      samples.push_back(random.pick(layer));
  }
  return samples;
}

template <int N>
std::vector<Rivals> find_rivals(const PackedLevel<N>& level, const std::vector<BitBoard<N>>& boards,
                                PairTable& table, Budget& budget) {
  std::vector<Rivals> pairs;
  for (int b = 1; b < level.colours; ++b) {
    for (int a = 0; a < b; ++a) pairs.push_back({a, b});
  }
  BoardBound<N> bound(level, {{}, &table}, budget);
  std::vector<std::vector<int>> samples;
  for (const BitBoard<N>& board : boards) samples.push_back(bound.extras(board, pairs));
  return choose_rivals(pairs, samples);
}

template <int N>
Outcome<Move> solve_packed(const PackedLevel<N>& level, bool has_bmi2, Budget& budget) {
  Outcome<typename PackedSpace<N>::Move> found;
  const auto limit_reached = run_within_limits([&] {
    const Rivalry none;
    const PackedSpace<N> without_pairs(level, none, has_bmi2, budget);
    found = shortest(without_pairs, level.start, budget, {.most_expanded = kExpandedWithoutPairs});
    if (found.is_final(budget)) return;

    const Budget::Watch watch(budget, found);
    PairTable table(pair_table_bits(level, budget), budget);
    const Rivalry rivalry{
        find_rivals(level, sample_boards(without_pairs, std::min(found.lower_bound, 40)), table,
                    budget),
        &table};
    found = shortest(PackedSpace<N>(level, rivalry, has_bmi2, budget), level.start, budget,
                     {.proof_share = 12}, found);
  });
  if (limit_reached) found.limit = limit_reached;
  return found.with_moves([&](auto move) { return PackedSpace<N>::plain(level.layout, move); });
}

/// Calls `use` with the level packed into the fewest words that hold it.
template <class Use>
auto with_packed(const Board& board, Use use) {
  const Layout layout(board);
  if (layout.places() <= WideBits<1>::kBits) return use(PackedLevel<1>(layout, board));
  if (layout.places() <= WideBits<2>::kBits) return use(PackedLevel<2>(layout, board));
  return use(PackedLevel<words_for(kMaxSide * (kMaxSide + 1))>(layout, board));
}

}  // namespace

Outcome<Move> solve(const Rules&, const Board& from, Budget& budget, Solver solver) {
  if (Rules::is_goal(from)) {
    Outcome<Move> outcome;
    outcome.set_optimal({});
    return outcome;
  }
  const bool has_bmi2 = solver == Solver::tuned && has_wide_vectors();
  return with_packed(from,
                     [&](const auto& level) { return solve_packed(level, has_bmi2, budget); });
}

void explore(const Rules& rules, Budget& budget, const GraphVisitor& visit) {
  if (Rules::is_goal(rules.start())) return explore_won(visit);
  with_packed(rules.start(), [&](const auto& level) {
    const Rivalry none;
    explore_space(PackedSpace(level, none, has_wide_vectors(), budget), budget, visit);
  });
}

}  // namespace gridproof::vexed
