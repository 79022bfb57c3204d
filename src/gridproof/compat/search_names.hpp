#pragma once

#include "gridproof/search/algorithms/parallel_breadth_first.hpp"
#include "gridproof/search/parallel/worker_pool.hpp"

namespace gridproof {

using Brood = SuccessorBatch;
using Sweep = ParallelBreadthFirst;

class Crew : public WorkerPool {
 public:
  using WorkerPool::WorkerPool;
  Brood& brood(int shard) { return successors(shard); }
};

}  // namespace gridproof
