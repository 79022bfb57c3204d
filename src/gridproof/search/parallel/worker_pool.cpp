#include "gridproof/search/parallel/worker_pool.hpp"

#include <utility>

namespace gridproof {

WorkerPool::WorkerPool(KeyLayout layout, MakeExpander make_expander, Budget& budget)
    : layout_(layout), make_expander_(std::move(make_expander)), budget_(budget) {
  for (int shard = 0; shard < kShards; ++shard) batches_.emplace_back(layout, budget);
  expanders_.push_back(make_expander_());
}

WorkerPool::WorkerPool(KeyLayout layout, MakeExpander make_expander, const WorkerPool& other)
    : WorkerPool(layout, std::move(make_expander), other.budget_) {
  threads_ = other.threads_;
}

void WorkerPool::for_each_shard(std::size_t states,
                                const std::function<void(int, Expander&)>& job) {
  constexpr std::size_t kWorthSharing = 128;
  auto& [count, workers] = *threads_;
  if (states >= kWorthSharing && !workers) {
    count = std::min(budget_.claim_threads(), kShards);
    if (count > 1) workers.emplace(count);
  }
  if (states >= kWorthSharing && workers) {
    while (std::ssize(expanders_) < count) expanders_.push_back(make_expander_());
    workers->run(kShards, [&](int shard, int worker) { job(shard, *expanders_[worker]); });
  } else {
    for (int shard = 0; shard < kShards; ++shard) job(shard, *expanders_.front());
  }
}

int WorkerPool::for_each_part(std::size_t count, std::size_t weight,
                              const std::function<void(Part, Expander&)>& job) {
  constexpr std::size_t kStatesPerPart = 32;
  const std::size_t parts = std::min(
      {count, (count * weight + kStatesPerPart - 1) / kStatesPerPart, std::size_t{kShards}});
  for_each_shard(count * weight, [&](int number, Expander& expander) {
    if (std::cmp_greater_equal(number, parts)) return;
    const std::size_t first = count * number / parts;
    job({number, first, count * (number + 1) / parts - first}, expander);
  });
  return static_cast<int>(parts);
}

std::uint64_t WorkerPool::nanoseconds() const {
  std::uint64_t sum = 0;
  for (const auto& expander : expanders_) sum += expander->nanoseconds();
  return sum;
}

void WorkerPool::finish_round() {
  for (const auto& expander : expanders_) expander->finish_round();
}

}  // namespace gridproof
