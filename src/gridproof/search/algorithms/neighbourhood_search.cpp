#include "gridproof/search/algorithms/neighbourhood_search.hpp"

#include <algorithm>

namespace gridproof {

NeighbourhoodSearch::NeighbourhoodSearch(WorkerPool& pool, const Trail& solution)
    : pool_(pool),
      states_(pool.key_size(), pool.budget()),
      nodes_(pool.budget()),
      edges_(pool.budget()),
      frontier_(&pool.budget()),
      next_review_(solution.size()) {
  std::vector<StateId> path;
  for (const Key key : solution) path.push_back(add(key, hash_of(key), std::ssize(path)));
  nodes_[path.back()].wins = true;
  centre_on(path);
}

StateId NeighbourhoodSearch::add(Key key, std::uint64_t hash, int depth) {
  const auto [id, is_new] = states_.insert(key, hash);
  if (is_new) nodes_.push_back({.depth = kMaxDepth - 1});
  nodes_[id].depth = std::min<int>(nodes_[id].depth, depth);
  return id;
}

std::optional<Trail> NeighbourhoodSearch::advance(int cutoff) {
  constexpr std::uint64_t kLargestBatch = 2048;
  std::vector<StateId> batch;
  // A node that is not yet expanded has no successors to queue, so those are queued afterwards.
  const std::size_t first = next_;
  for (;
       next_ < frontier_.size() && batch.size() < std::min(next_review_ - expanded_, kLargestBatch);
       ++next_) {
    if (!nodes_[frontier_[next_]].is_expanded) batch.push_back(frontier_[next_]);
  }
  expand(batch, cutoff);
  for (std::size_t at = first; at < next_; ++at) queue_successors(frontier_[at]);
  if (expanded_ < next_review_ && !is_spent()) return std::nullopt;

  // A review takes time in proportion to the graph, so the graph grows by a share between them.
  next_review_ = expanded_ + path_.size() + expanded_ / 4;
  const std::vector<StateId> path = shortest_path();
  if (path.empty() || path.size() >= path_.size()) return std::nullopt;
  centre_on(path);
  Trail trail;
  for (const StateId id : path) trail.emplace_back(states_[id].begin(), states_[id].end());
  return trail;
}

void NeighbourhoodSearch::expand(std::span<const StateId> batch, int cutoff) {
  std::vector<Parent> parents;
  for (const StateId id : batch) {
    nodes_[id].is_expanded = true;
    parents.push_back({states_[id], id, nodes_[id].depth});
  }
  pool_.budget().spend(std::ssize(batch));
  // A path that is a little too long now may be short enough once its beginning has been shortened.
  const int tolerated = cutoff + cutoff / 8 + 1;
  const int parts = pool_.for_each_part(parents.size(), 1, [&](Part part, Expander& expander) {
    pool_.successors(part.number).clear();
    expander.expand(part.of(parents), {tolerated, false}, pool_.successors(part.number));
  });
  expanded_ += batch.size();

  for (int part = 0; part < parts; ++part) {
    const SuccessorBatch& successors = pool_.successors(part);
    if (const auto& winner = successors.winner()) nodes_[winner->id].wins = true;
    successors.for_each_child(pool_.key_size(), [&](const SuccessorBatch::Child& child, Key key) {
      if (edges_.size() == kNone) throw LimitReached(Limit::capacity);
      edges_.push_back({add(key, child.hash, child.depth), nodes_[child.parent].last_edge});
      nodes_[child.parent].last_edge = static_cast<std::uint32_t>(edges_.size() - 1);
    });
  }
}

void NeighbourhoodSearch::queue_successors(StateId id) {
  for (auto edge = nodes_[id].last_edge; edge != kNone; edge = edges_[edge].previous) {
    const StateId to = edges_[edge].to;
    if (std::exchange(nodes_[to].visit, visit_) != visit_) frontier_.push_back(to);
  }
}

/// A breadth-first search through the stored edges, which also corrects the depths.
std::vector<StateId> NeighbourhoodSearch::shortest_path() {
  std::pmr::vector<StateId> parents(states_.size(), kNone, &pool_.budget());
  std::pmr::vector<StateId> queue(1, path_.front(), &pool_.budget());
  parents[path_.front()] = path_.front();
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const Node& node = nodes_[queue[at]];
    if (node.wins) {
      std::vector<StateId> path{queue[at]};
      while (path.back() != path_.front()) path.push_back(parents[path.back()]);
      std::ranges::reverse(path);
      return path;
    }
    for (auto edge = node.last_edge; edge != kNone; edge = edges_[edge].previous) {
      const StateId to = edges_[edge].to;
      if (parents[to] != kNone) continue;
      parents[to] = queue[at];
      nodes_[to].depth = std::min(node.depth + 1, kMaxDepth - 1);
      queue.push_back(to);
    }
  }
  return {};
}

void NeighbourhoodSearch::centre_on(const std::vector<StateId>& path) {
  path_ = path;
  frontier_.clear();
  next_ = 0;
  ++visit_;
  for (const StateId id : path) {
    if (std::exchange(nodes_[id].visit, visit_) != visit_) frontier_.push_back(id);
  }
}

}  // namespace gridproof
