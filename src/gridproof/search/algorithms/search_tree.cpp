#include "gridproof/search/algorithms/search_tree.hpp"

#include <algorithm>
#include <cstring>

namespace gridproof {
namespace {

/// What the tree keeps after each key. Across shards, an id is `kShards` times the one within a
/// shard, plus the shard.
class Note {
 public:
  static constexpr std::size_t kSize = sizeof(StateId) + sizeof(std::uint16_t);

  explicit Note(std::uint8_t* bytes) : bytes_(bytes) {}

  int depth() const { return marks() & kMaxDepth; }
  bool is_closed() const { return marks() > kMaxDepth; }
  StateId parent() const {
    StateId id = 0;
    std::memcpy(&id, bytes_ + sizeof(std::uint16_t), sizeof id);
    return id;
  }

  void open(std::uint16_t depth, StateId parent) {
    set_marks(depth);
    std::memcpy(bytes_ + sizeof depth, &parent, sizeof parent);
  }
  void close() { set_marks(marks() | (kMaxDepth + 1)); }

 private:
  std::uint16_t marks() const {
    std::uint16_t value = 0;
    std::memcpy(&value, bytes_, sizeof value);
    return value;
  }
  void set_marks(std::uint16_t value) { std::memcpy(bytes_, &value, sizeof value); }

  std::uint8_t* bytes_;
};

}  // namespace

SearchTree::Shard::Shard(std::size_t key_size, std::pmr::memory_resource& memory, int number)
    : states(key_size, memory, Note::kSize, hash_of, number), open(memory) {}

SearchTree::SearchTree(WorkerPool& pool, Ranking ranking, Key root, int root_rank)
    : pool_(pool), ranking_(ranking), memory_(pool.budget()) {
  for (int shard = 0; shard < kShards; ++shard)
    shards_.emplace_back(pool.key_size(), memory_, shard);
  Shard& home = shards_[SuccessorBatch::shard_of(hash_of(root))];
  const StateId id = home.states.insert(root).id;
  Note(home.states.note(id)).open(0, 0);
  home.open.push(std::min(root_rank, kMaxDepth), id);
}

int SearchTree::lowest_rank() const {
  int lowest = BucketQueue::kNoRank;
  for (const Shard& shard : shards_) lowest = std::min(lowest, shard.open.lowest_rank());
  return lowest;
}

std::uint64_t SearchTree::size() const {
  std::uint64_t states = 0;
  for (const Shard& shard : shards_) states += shard.states.size();
  return states;
}

std::optional<Trail> SearchTree::grow(int cutoff, const Choose& choose) {
  std::size_t chosen = 0;
  for (int shard = 0; shard < kShards; ++shard) {
    shards_[shard].batch.clear();
    choose(shard, shards_[shard].batch);
    chosen += shards_[shard].batch.size();
  }
  pool_.budget().spend(static_cast<std::int64_t>(chosen));
  pool_.for_each_shard(chosen, [&](int shard, Expander& expander) {
    expand(shard, {cutoff, ranking_.by_estimate}, expander);
  });

  std::optional<Parent> winner;
  for (int shard = 0; shard < kShards; ++shard) {
    expanded_ += shards_[shard].parents.size();
    const auto& found = pool_.successors(shard).winner();
    if (found && (!winner || found->depth < winner->depth)) winner = found;
  }
  if (winner) return trail_to(winner->id);
  pool_.for_each_shard(chosen, [&](int shard, Expander&) { store_children(shard); });
  return std::nullopt;
}

void SearchTree::expand(int shard, Request request, Expander& expander) {
  auto& [states, open, batch, parents] = shards_[shard];
  for (const StateId id : batch) states.prefetch_record(id);
  parents.clear();
  for (const StateId id : batch) {
    // A state is queued again when a shorter way to it is found, and the old entry comes later.
    Note note(states.note(id));
    if (note.is_closed() || note.depth() + 1 >= request.cutoff) continue;
    if (note.depth() == kMaxDepth || id >= UINT32_MAX / kShards)
      throw LimitReached(Limit::capacity);
    note.close();
    parents.push_back({states[id], id * kShards + shard, note.depth()});
  }
  pool_.successors(shard).clear();
  if (!parents.empty()) expander.expand(parents, request, pool_.successors(shard));
}

void SearchTree::store_children(int shard) {
  KeySet& states = shards_[shard].states;
  BucketQueue& open = shards_[shard].open;
  pool_.deliver(shard, states, [&](const SuccessorBatch::Child& child, Insertion insertion) {
    Note note(states.note(insertion.id));
    if (!insertion.is_new && note.depth() <= child.depth) return;
    note.open(child.depth, child.parent);
    open.push(ranking_.per_move * child.depth + child.rating, insertion.id);
  });
}

Trail SearchTree::trail_to(StateId id) {
  Trail trail;
  while (true) {
    KeySet& states = shards_[id % kShards].states;
    const Key key = states[id / kShards];
    trail.emplace_back(key.begin(), key.end());
    const Note note(states.note(id / kShards));
    if (note.depth() == 0) break;
    id = note.parent();
  }
  std::ranges::reverse(trail);
  return trail;
}

}  // namespace gridproof
