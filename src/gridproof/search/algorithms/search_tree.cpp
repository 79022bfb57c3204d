#include "gridproof/search/algorithms/search_tree.hpp"

namespace gridproof {
namespace {

/// The bytes after each key: a 16-bit header with the depth and a closed flag, and the parent's id.
/// That id is `kShards` times the id within a shard, plus the number of the shard.
class NodeData {
 public:
  static constexpr std::size_t kSize = sizeof(StateId) + sizeof(std::uint16_t);

  explicit NodeData(std::uint8_t* bytes) : bytes_(bytes) {}

  int depth() const { return header() & kMaxDepth; }
  bool is_closed() const { return header() > kMaxDepth; }
  StateId parent() const { return word_at<StateId>(bytes_ + sizeof(std::uint16_t)); }

  void open(std::uint16_t depth, StateId parent) {
    set_header(depth);
    std::memcpy(bytes_ + sizeof depth, &parent, sizeof parent);
  }
  void close() { set_header(header() | (kMaxDepth + 1)); }

 private:
  std::uint16_t header() const { return word_at<std::uint16_t>(bytes_); }
  void set_header(std::uint16_t value) { std::memcpy(bytes_, &value, sizeof value); }

  std::uint8_t* bytes_;
};

}  // namespace

SearchTree::Shard::Shard(std::size_t key_size, std::pmr::memory_resource& memory, int number)
    : states(key_size, memory, NodeData::kSize, hash_of, number), open(memory) {}

SearchTree::SearchTree(WorkerPool& pool, Ranking ranking, Key root, int root_rank)
    : pool_(pool), ranking_(ranking), memory_(pool.budget()) {
  for (int shard = 0; shard < kShards; ++shard)
    shards_.emplace_back(pool.key_size(), memory_, shard);
  Shard& home = shards_[SuccessorBatch::shard_of(hash_of(root))];
  const StateId id = home.states.insert(root).id;
  NodeData(home.states.note(id)).open(0, 0);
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
    // A shorter path queues a state again, so its older entry finds it closed.
    NodeData node(states.note(id));
    if (node.is_closed() || node.depth() + 1 >= request.cutoff) continue;
    if (node.depth() == kMaxDepth || id >= UINT32_MAX / kShards)
      throw LimitReached(Limit::capacity);
    node.close();
    parents.push_back({states[id], id * kShards + shard, node.depth()});
  }
  pool_.successors(shard).clear();
  if (!parents.empty()) expander.expand(parents, request, pool_.successors(shard));
}

void SearchTree::store_children(int shard) {
  KeySet& states = shards_[shard].states;
  BucketQueue& open = shards_[shard].open;
  pool_.deliver(shard, states, [&](const SuccessorBatch::Child& child, Insertion insertion) {
    NodeData node(states.note(insertion.id));
    if (!insertion.is_new && node.depth() <= child.depth) return;
    node.open(child.depth, child.parent);
    open.push(ranking_.per_move * child.depth + child.rating, insertion.id);
  });
}

Trail SearchTree::trail_to(StateId id) {
  Trail trail;
  while (true) {
    KeySet& states = shards_[id % kShards].states;
    const Key key = states[id / kShards];
    trail.emplace_back(key.begin(), key.end());
    const NodeData node(states.note(id / kShards));
    if (node.depth() == 0) break;
    id = node.parent();
  }
  std::ranges::reverse(trail);
  return trail;
}

}  // namespace gridproof
