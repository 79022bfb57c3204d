#include "gridproof/kinds/sokoban/solve/feature_queue.hpp"

#include <tuple>

#include "gridproof/search/space.hpp"

namespace gridproof::sokoban {

/// No two entries tie, so every standard library's heap gives the same order.
bool FeatureQueue::comes_later(const Entry& a, const Entry& b) {
  return std::tuple(a.rank, b.candidate.parent, a.candidate.move) >
         std::tuple(b.rank, a.candidate.parent, b.candidate.move);
}

FeatureQueue::FeatureCell& FeatureQueue::cell_at(Features features) {
  if (const auto known = cells_.find(features); known != cells_.end()) return known->second;
  FeatureCell cell{std::pmr::vector<Entry>(&meter_.budget()),
                   std::pmr::vector<std::uint16_t>(squares_, &meter_.budget())};
  return cells_.emplace(features, std::move(cell)).first->second;
}

void FeatureQueue::push(Features features, std::uint32_t rank, Candidate candidate) {
  auto& heap = cell_at(features).heap;
  heap.push_back({rank, candidate});
  std::ranges::push_heap(heap, comes_later);
  ++size_;
  meter_.add(80);
}

Candidate FeatureQueue::pop() {
  if (current_ == nullptr || current_->heap.empty()) current_ = &next_cell();
  auto& heap = current_->heap;
  std::ranges::pop_heap(heap, comes_later);
  const Candidate best = heap.back().candidate;
  heap.pop_back();
  --size_;
  meter_.add(200);
  return best;
}

/// A round goes from the most left to the least, so that progress is followed up at once. A cell
/// misses some rounds if it is far behind the best, or has more areas than another with as much
/// left.
FeatureQueue::FeatureCell& FeatureQueue::next_cell() {
  constexpr int kMostHalvings = 10;
  for (auto next = cells_.upper_bound(last_);; ++next) {
    if (next == cells_.end()) {
      next = cells_.begin();
      ++rounds_;
      best_ = {kLost, 0};
    }
    meter_.add(15);
    auto& [features, cell] = *next;
    if (cell.heap.empty()) continue;
    if (features.left != best_.left || features.areas < best_.areas) best_ = features;
    const auto stages_behind =
        static_cast<unsigned>((features.left - cells_.rbegin()->first.left) / bias_.stage);
    const int halvings = bias_.halvings_per_area * (features.areas - best_.areas) +
                         static_cast<int>(std::bit_width(stages_behind)) / 2;
    if (std::min(halvings, kMostHalvings) > std::countr_zero(rounds_)) continue;
    last_ = features;
    return cell;
  }
}

int FeatureQueue::visit(Features features, const SquareSet& boxes) {
  auto& visits = cell_at(features).visits;
  std::uint16_t least = UINT16_MAX;
  boxes.for_each([&](Square box) {
    least = std::min(least, visits[box]);
    visits[box] += visits[box] < UINT16_MAX ? 1 : 0;
  });
  return static_cast<int>(std::bit_width(least));
}

}  // namespace gridproof::sokoban
