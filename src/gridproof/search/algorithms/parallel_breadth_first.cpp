#include "gridproof/search/algorithms/parallel_breadth_first.hpp"

#include <stdexcept>

#include "gridproof/search/space.hpp"

namespace gridproof {

ParallelBreadthFirst::ParallelBreadthFirst(WorkerPool& pool, Key root)
    : pool_(pool), memory_(pool.budget()), layers_(1, &pool.budget()) {
  for (int shard = 0; shard < kShards; ++shard)
    shards_.emplace_back(pool.key_size(), memory_, shard);
  const int home = SuccessorBatch::shard_of(hash_of(root));
  shards_[home].states.insert(root);
  shards_[home].origins.push_back(home);  // the root is its own parent
  begin_layer();
}

std::uint64_t ParallelBreadthFirst::size() const {
  std::uint64_t states = 0;
  for (const Shard& shard : shards_) states += shard.states.size();
  return states;
}

bool ParallelBreadthFirst::is_layer_done() const {
  return std::ranges::equal(shards_, layers_.back(), {}, &Shard::next);
}

void ParallelBreadthFirst::begin_layer() {
  std::ranges::transform(shards_, layers_.emplace_back().begin(),
                         [](const Shard& shard) { return shard.states.size(); });
}

int ParallelBreadthFirst::lower_bound() const { return is_layer_done() ? kLost : depth() + 1; }

Parent ParallelBreadthFirst::as_parent(int shard, StateId id, int at_depth) const {
  if (id >= UINT32_MAX / kShards) throw LimitReached(Limit::capacity);
  return {shards_[shard].states[id], id * kShards + shard, at_depth};
}

std::optional<Trail> ParallelBreadthFirst::advance(int cutoff) {
  const auto batch_end = [&](int shard) {
    return std::min<StateId>(shards_[shard].next + SearchTree::kBatch, layers_.back()[shard]);
  };
  std::size_t chosen = 0;
  for (int shard = 0; shard < kShards; ++shard) chosen += batch_end(shard) - shards_[shard].next;
  pool_.budget().spend(static_cast<std::int64_t>(chosen));
  pool_.for_each_shard(chosen, [&](int shard, Expander& expander) {
    Shard& own = shards_[shard];
    own.parents.clear();
    for (const StateId end = batch_end(shard); own.next < end; ++own.next) {
      const StateId origin = own.origins.front();
      own.origins.pop_front();
      own.parents.push_back(as_parent(shard, own.next, depth()));
      own.parents.back().origin = shards_[origin % kShards].states[origin / kShards].data();
    }
    pool_.successors(shard).clear();
    if (!own.parents.empty())
      expander.expand(own.parents, {cutoff, false}, pool_.successors(shard));
  });
  expanded_ += chosen;

  for (int shard = 0; shard < kShards; ++shard) {
    const std::optional<Parent> winner = pool_.successors(shard).winner();
    if (!winner) continue;
    Trail trail(winner->depth + 1);
    for (Parent state = *winner;; state = parent_of(state)) {
      trail[state.depth].assign(state.key.begin(), state.key.end());
      if (state.depth == 0) return trail;
    }
  }
  pool_.for_each_shard(chosen, [&](int shard, Expander&) {
    KeySet& states = shards_[shard].states;
    pool_.deliver(shard, states, [&](const SuccessorBatch::Child& child, Insertion insertion) {
      if (!insertion.is_new) return;
      *states.note(insertion.id) = static_cast<std::uint8_t>(child.parent);
      shards_[shard].origins.push_back(child.parent);
    });
  });
  if (is_layer_done()) begin_layer();
  return std::nullopt;
}

Parent ParallelBreadthFirst::parent_of(const Parent& child) {
  constexpr StateId kStride = 256 / kShards;
  const auto home = static_cast<int>(child.id % kShards);
  const std::uint8_t low_byte = *shards_[home].states.note(child.id / kShards);
  const int shard = low_byte % kShards;
  const StateId first = layers_[child.depth - 1][shard];
  SuccessorBatch& successors = pool_.successors(0);
  for (StateId id = first + (low_byte / kShards - first) % kStride;
       id < layers_[child.depth][shard]; id += kStride) {
    const Parent candidate = as_parent(shard, id, child.depth - 1);
    successors.clear();
    pool_.own_expander().expand({&candidate, 1}, {kLost, false}, successors);
    bool is_parent = false;
    successors.for_each_record(home, [&](const Word* record) {
      is_parent |= std::ranges::equal(SuccessorBatch::key_at(record, child.key.size()), child.key);
    });
    if (is_parent) return candidate;
  }
  throw std::logic_error("a state's moves are not the same each time");
}

}  // namespace gridproof
