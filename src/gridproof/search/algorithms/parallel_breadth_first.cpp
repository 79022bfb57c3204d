#include "gridproof/search/algorithms/parallel_breadth_first.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "gridproof/search/space.hpp"

namespace gridproof {

ParallelBreadthFirst::ParallelBreadthFirst(WorkerPool& pool, Key root)
    : pool_(pool), memory_(pool.budget()), layers_(1, &pool.budget()) {
  const KeyLayout layout = pool.layout();
  for (int shard = 0; shard < kShards; ++shard) shards_.emplace_back(layout, memory_, shard);
  const int home = SuccessorBatch::shard_of(layout.hash_of(root));
  // The root is its own parent.
  shards_[home].add(shards_[home].keys().insert(root.first(layout.shared_size())), root, home);
  begin_layer();
}

std::uint64_t ParallelBreadthFirst::size() const {
  std::uint64_t states = 0;
  for (const BreadthFirstShard& shard : shards_) states += shard.size();
  return states;
}

bool ParallelBreadthFirst::is_layer_done() const { return next_ == layers_.back(); }

void ParallelBreadthFirst::begin_layer() {
  for (BreadthFirstShard& shard : shards_) shard.finish_layer(depth() + 1);
  std::ranges::transform(shards_, layers_.emplace_back().begin(), &BreadthFirstShard::size);
}

int ParallelBreadthFirst::lower_bound() const { return is_layer_done() ? kLost : depth() + 1; }

int ParallelBreadthFirst::layers_to_grow(int factor) const {
  const auto states_before = [](const LayerStart& start) {
    return std::accumulate(start.begin(), start.end(), std::uint64_t{0});
  };
  const std::uint64_t smaller = states_before(layers_.back()) / factor;
  return static_cast<int>(layers_.end() -
                          std::ranges::upper_bound(layers_, smaller, {}, states_before));
}

void ParallelBreadthFirst::make_room_for(std::size_t parents) {
  parents_.resize(parents);
  parents_keys_.resize(parents * pool_.key_size());
}

void ParallelBreadthFirst::put_parent(std::size_t place, std::uint64_t number,
                                      BreadthFirstShard::State state, int at_depth) {
  std::uint8_t* const room = parents_keys_.data() + place * pool_.key_size();
  parents_[place] = {shards_[number % kShards].key_of(state, room), static_cast<StateId>(number),
                     at_depth};
}

std::optional<Trail> ParallelBreadthFirst::advance(int cutoff) {
  expand_next(cutoff);
  for (int part = 0; part < kShards; ++part) {
    if (const std::optional<Parent> winner = pool_.successors(part).winner())
      return trail_to(*winner);
  }
  pool_.for_each_shard(parents_.size(), [&](int shard, Expander&) {
    BreadthFirstShard& own = shards_[shard];
    for (int part = 0; part < kShards; ++part)
      own.add_siblings(pool_.successors(part).siblings(shard));
    pool_.deliver(shard, own.keys(),
                  [&](const SuccessorBatch::Child& child, Insertion insertion, Key key) {
                    own.add(insertion, key, child.parent);
                  });
  });
  if (is_layer_done()) begin_layer();
  return std::nullopt;
}

/// The states of all shards are lined up first, so that a thin layer still gives full batches.
void ParallelBreadthFirst::expand_next(int cutoff) {
  const std::optional<std::size_t> batch_size = pool_.own_expander().batch_size();
  std::array<std::size_t, kShards + 1> firsts{};
  for (int shard = 0; shard < kShards; ++shard) {
    firsts[shard + 1] =
        firsts[shard] + std::min<std::uint64_t>(batch_size.value_or(SearchTree::kBatch),
                                                layers_.back()[shard] - next_[shard]);
  }
  const std::size_t chosen = firsts.back();
  pool_.budget().spend(static_cast<std::int64_t>(chosen));
  make_room_for(chosen);
  pool_.for_each_shard(chosen, [&](int shard, Expander&) {
    std::uint64_t next = next_[shard];
    std::size_t place = firsts[shard];
    for (const auto& state : shards_[shard].take_batch(next, firsts[shard + 1] - place)) {
      put_parent(place, next++ * kShards + shard, state, depth());
      Parent& parent = parents_[place++];
      const std::optional<StateId> origin = shards_[shard].take_origin();
      if (!origin) continue;
      // An id that has wrapped round names an older state, which no child needs to reach either.
      parent.origin = shards_[*origin % kShards].keys()[*origin / kShards].data();
      prefetch(parent.origin);
    }
    next_[shard] = next;
  });

  const std::size_t each = batch_size.value_or((chosen + kShards - 1) / kShards);
  pool_.for_each_shard(chosen, [&](int part, Expander& expander) {
    pool_.successors(part).clear();
    if (const std::size_t first = part * each; first < chosen) {
      expander.expand(std::span(parents_).subspan(first, std::min(each, chosen - first)),
                      {cutoff, false}, pool_.successors(part));
    }
  });
  expanded_ += chosen;
}

template <class Test>
auto ParallelBreadthFirst::find_all(std::uint64_t shard, int at_depth, Test test) const
    -> std::vector<Stored> {
  std::vector<Stored> found;
  const auto try_state = [&](std::uint64_t index, BreadthFirstShard::State state,
                             BreadthFirstShard::ParentByte parent_byte) {
    if (const Stored stored{index * kShards + shard, state, parent_byte}; test(stored))
      found.push_back(stored);
  };
  shards_[shard].for_each_state(at_depth, layers_[at_depth][shard], layers_[at_depth + 1][shard],
                                try_state);
  return found;
}

/// `last` is of the batch that was expanded last.
Trail ParallelBreadthFirst::trail_to(const Parent& last) {
  const std::uint64_t shard = last.id % kShards;
  const auto is_last = [&](const Stored& each) {
    return static_cast<StateId>(each.number) == last.id && each.number / kShards < next_[shard];
  };
  Trail trail(depth() + 1);
  make_room_for(1);
  Stored stored = find_all(shard, depth(), is_last).back();
  for (int at_depth = depth();; --at_depth) {
    put_parent(0, stored.number, stored.state, at_depth);
    trail[at_depth].assign(parents_[0].key.begin(), parents_[0].key.end());
    if (at_depth == 0) return trail;
    stored = parent_of(stored, at_depth, trail[at_depth]);
  }
}

auto ParallelBreadthFirst::parent_of(const Stored& child, int at_depth, Key key) -> Stored {
  const auto home = static_cast<int>(child.number % kShards);
  const BreadthFirstShard::ParentByte low_byte = child.parent_byte;
  const int shard = low_byte ? *low_byte % kShards : home;
  const std::vector<Stored> candidates = find_all(shard, at_depth - 1, [&](const Stored& each) {
    return low_byte ? static_cast<std::uint8_t>(each.number) == low_byte
                    : each.state.record == child.state.record;
  });

  const std::size_t most = pool_.own_expander().batch_size().value_or(1);
  const int cutoff = depth() + 2;  // which keeps the solution, and prunes all that the search did
  const KeyLayout layout = pool_.layout();
  SuccessorBatch& successors = pool_.successors(0);
  for (std::size_t first = 0; first < candidates.size(); first += most) {
    // Here a parent's id gives its place in the batch. An expander that prunes only a sample of its
    // batches must prune those that start with the first id of a shard.
    make_room_for(std::min(most, candidates.size() - first));
    for (std::size_t place = 0; place < parents_.size(); ++place)
      put_parent(place, place * kShards + shard, candidates[first + place].state, at_depth - 1);
    successors.clear();
    pool_.own_expander().expand(parents_, {cutoff, false}, successors);
    std::optional<StateId> found;
    successors.for_each_record(home, [&](const Word* record) {
      if (std::ranges::equal(SuccessorBatch::key_at(record, key.size()), key))
        found = SuccessorBatch::child_at(record).parent;
    });
    for (const auto [parent, variant] : successors.siblings(home)) {
      if (variant == layout.variant_of(key) &&
          same_key(key.first(layout.shared_size()), parents_[parent / kShards].key.data()))
        found = parent;
    }
    if (found) return candidates[first + *found / kShards];
  }
  throw std::logic_error("a state's moves are not the same each time");
}

}  // namespace gridproof
