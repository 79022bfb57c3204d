#include "gridproof/search/parallel/worker_pool.hpp"

namespace gridproof {

WorkerPool::WorkerPool(std::size_t key_size, MakeExpander make_expander, Budget& budget)
    : key_size_(key_size), make_expander_(std::move(make_expander)), budget_(budget) {
  for (int shard = 0; shard < kShards; ++shard) batches_.emplace_back(key_size, budget);
  expanders_.push_back(make_expander_());
}

void WorkerPool::for_each_shard(std::size_t states,
                                const std::function<void(int, Expander&)>& job) {
  constexpr std::size_t kWorthSharing = 128;
  if (states >= kWorthSharing && !workers_) {
    const int threads = std::min(budget_.claim_threads(), kShards);
    while (std::ssize(expanders_) < threads) expanders_.push_back(make_expander_());
    if (threads > 1) workers_.emplace(threads);
  }
  if (states >= kWorthSharing && workers_) {
    workers_->run(kShards, [&](int shard, int worker) { job(shard, *expanders_[worker]); });
  } else {
    for (int shard = 0; shard < kShards; ++shard) job(shard, *expanders_.front());
  }
}

}  // namespace gridproof
