#include "gridproof/search/algorithms/parallel_breadth_first.hpp"

#include <algorithm>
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

ParallelBreadthFirst::LayerStart ParallelBreadthFirst::sizes() const {
  LayerStart sizes{};
  std::ranges::transform(shards_, sizes.begin(), &BreadthFirstShard::size);
  return sizes;
}

bool ParallelBreadthFirst::is_layer_done() const { return next_ == layers_.back(); }

void ParallelBreadthFirst::begin_layer() {
  if (std::ranges::max(sizes()) > UINT32_MAX / kShards) throw LimitReached(Limit::capacity);
  for (BreadthFirstShard& shard : shards_) shard.finish_layer(depth() + 1);
  layers_.push_back(sizes());
}

int ParallelBreadthFirst::lower_bound() const { return is_layer_done() ? kLost : depth() + 1; }

void ParallelBreadthFirst::make_room_for(std::size_t parents) {
  parents_.resize(parents);
  parents_keys_.resize(parents * pool_.key_size());
}

void ParallelBreadthFirst::put_parent(std::size_t place, const Stored& stored, int at_depth) {
  std::uint8_t* const room = parents_keys_.data() + place * pool_.key_size();
  parents_[place] = {shards_[stored.id % kShards].key_of(stored.state, room), stored.id, at_depth};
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
        firsts[shard] + std::min<std::size_t>(batch_size.value_or(SearchTree::kBatch),
                                              layers_.back()[shard] - next_[shard]);
  }
  const std::size_t chosen = firsts.back();
  pool_.budget().spend(static_cast<std::int64_t>(chosen));
  make_room_for(chosen);
  pool_.for_each_shard(chosen, [&](int shard, Expander&) {
    StateId next = next_[shard];
    std::size_t place = firsts[shard];
    for (const auto& state : shards_[shard].take_batch(next, firsts[shard + 1] - place)) {
      put_parent(place, {next++ * kShards + shard, state}, depth());
      Parent& parent = parents_[place++];
      const std::optional<StateId> origin = shards_[shard].take_origin();
      if (!origin) continue;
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

Trail ParallelBreadthFirst::trail_to(Parent state) {
  Trail trail(state.depth + 1);
  for (;; state = parent_of(state.id, state.depth, trail[state.depth])) {
    trail[state.depth].assign(state.key.begin(), state.key.end());
    if (state.depth == 0) return trail;
  }
}

template <class Test>
std::vector<ParallelBreadthFirst::Stored> ParallelBreadthFirst::find_all(int shard, int at_depth,
                                                                         Test test) const {
  std::vector<Stored> found;
  shards_[shard].for_each_state(at_depth, layers_[at_depth][shard], layers_[at_depth + 1][shard],
                                [&](StateId id, const BreadthFirstShard::State& state) {
                                  const Stored stored{id * kShards + shard, state};
                                  if (test(stored)) found.push_back(stored);
                                });
  return found;
}

std::vector<ParallelBreadthFirst::Stored> ParallelBreadthFirst::possible_parents(
    StateId id, int at_depth) const {
  const auto home = static_cast<int>(id % kShards);
  const BreadthFirstShard::State child =
      find_all(home, at_depth, [&](const Stored& each) { return each.id == id; }).front().state;
  if (!child.parent_byte) {
    return find_all(home, at_depth - 1,
                    [&](const Stored& each) { return each.state.record == child.record; });
  }
  return find_all(*child.parent_byte % kShards, at_depth - 1, [&](const Stored& each) {
    return static_cast<std::uint8_t>(each.id) == child.parent_byte;
  });
}

Parent ParallelBreadthFirst::parent_of(StateId id, int at_depth, Key key) {
  const auto home = static_cast<int>(id % kShards);
  const std::vector<Stored> candidates = possible_parents(id, at_depth);
  const std::size_t most = pool_.own_expander().batch_size().value_or(1);
  const int cutoff = depth() + 2;  // which keeps the solution, and prunes all that the search did
  SuccessorBatch& successors = pool_.successors(0);
  make_room_for(most);
  for (auto next = candidates.begin(); next != candidates.end();) {
    std::size_t count = 0;
    while (count < most && next != candidates.end()) put_parent(count++, *next++, at_depth - 1);
    successors.clear();
    pool_.own_expander().expand(std::span(parents_).first(count), {cutoff, false}, successors);
    auto found = parents_.end();
    successors.for_each_record(home, [&](const Word* record) {
      if (std::ranges::equal(SuccessorBatch::key_at(record, key.size()), key))
        found = std::ranges::find(parents_, SuccessorBatch::child_at(record).parent, &Parent::id);
    });
    for (const auto [parent, variant] : successors.siblings(home)) {
      const auto own = std::ranges::find(parents_, parent, &Parent::id);
      if (variant == pool_.layout().variant_of(key) &&
          same_key(key.first(pool_.layout().shared_size()), own->key.data()))
        found = own;
    }
    if (found != parents_.end()) return *found;
  }
  throw std::logic_error("a state's moves are not the same each time");
}

}  // namespace gridproof
