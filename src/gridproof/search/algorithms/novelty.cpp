#include "gridproof/search/algorithms/novelty.hpp"

#include <algorithm>
#include <bit>

namespace gridproof {

NoveltyTable::NoveltyTable(std::pmr::memory_resource& memory)
    : counts_(kCounts, &memory), pairs_(std::size_t{1} << 14, &memory) {}

Novelty NoveltyTable::add(std::span<const Fact> facts, Word group) {
  const Word own = mix(group + 1);
  const int in_group = count(facts, own);
  const int width_by_pairs = add_pairs(facts, own) ? 2 : 3;
  return {in_group == 0 ? 1 : width_by_pairs, in_group, count(facts, 0)};
}

int NoveltyTable::count(std::span<const Fact> facts, Word group) {
  std::uint16_t least = UINT16_MAX;
  for (const Fact fact : facts) {
    std::uint16_t& seen = count_of(fact, group);
    least = std::min(least, seen);
    seen += seen < UINT16_MAX ? 1 : 0;
  }
  return static_cast<int>(std::bit_width(least));
}

bool NoveltyTable::add_pairs(std::span<const Fact> facts, Word group) {
  // Pairs are many, and a new one is most likely among the rarest facts.
  constexpr std::size_t kMostPaired = 16;
  rarest_.assign(facts.begin(), facts.end());
  if (rarest_.size() > kMostPaired) {
    // Ties go by number, so that every standard library chooses the same facts.
    std::ranges::nth_element(rarest_, rarest_.begin() + kMostPaired, {},
                             [&](Fact fact) { return Word{count_of(fact, group)} << 32 | fact; });
    rarest_.resize(kMostPaired);
  }
  std::ranges::sort(rarest_);

  // A table that fills up would find nothing new, so a larger one starts afresh.
  if (pairs_seen_ > pairs_.size() * kWordBits / 4) {
    pairs_.assign(8 * pairs_.size(), 0);
    pairs_seen_ = 0;
  }
  const std::size_t before = pairs_seen_;
  const Word mask = pairs_.size() * kWordBits - 1;
  for (std::size_t second = 1; second < rarest_.size(); ++second) {
    const Word row = mix(group + rarest_[second]);
    for (const Fact first : std::span(rarest_).first(second)) {
      pairs_seen_ += test_bit(pairs_.data(), (row + first) & mask) ? 0 : 1;
      set_bit(pairs_.data(), (row + first) & mask);
    }
  }
  return pairs_seen_ > before;
}

}  // namespace gridproof
