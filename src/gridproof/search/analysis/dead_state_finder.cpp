#include "gridproof/search/analysis/dead_state_finder.hpp"

// This is Gabow's path-based search for strongly connected components. Every state on the stack can
// reach the one being entered, so a win from there makes the whole stack live at once. A component
// that is completed without a win is dead.
namespace gridproof {

DeadStateFinder::DeadStateFinder(StateGraph& graph, const GraphStatistics& statistics,
                                 Budget& budget)
    : graph_(graph),
      statistics_(statistics),
      budget_(budget),
      labels_(&budget),
      stack_(&budget),
      roots_(&budget),
      path_(&budget),
      children_(&budget) {}

Liveness DeadStateFinder::operator[](StateId id) const {
  if (id == StateGraph::kWon) return Liveness::live;
  if (statistics_.is_complete() && !statistics_.has_win()) return Liveness::dead;
  if (id >= labels_.size()) return Liveness::undecided;
  if (labels_[id] == kLive) return Liveness::live;
  return labels_[id] == kDead ? Liveness::dead : Liveness::undecided;
}

std::optional<StateId> DeadStateFinder::nearest_trap() const {
  std::optional<StateId> nearest;
  for (StateId id = 0; id < statistics_.reached(); ++id) {
    if ((*this)[id] != Liveness::dead || (*this)[statistics_.parent(id)] != Liveness::live)
      continue;
    if (!nearest || statistics_.depth(id) < statistics_.depth(*nearest)) nearest = id;
  }
  return nearest;
}

void DeadStateFinder::decide() {
  if (statistics_.is_complete() && !statistics_.has_win()) return;
  const Budget::Watch watch(budget_, statistics_.standing());
  labels_.assign(graph_.size(), kUnseen);
  for (StateId id = 0; id < labels_.size(); ++id) {
    if (!statistics_.is_visited(id)) labels_[id] = kUndecided;
  }
  if (statistics_.has_win()) {
    for (const StateId id : statistics_.winning_route()) {
      if (id != StateGraph::kWon) labels_[id] = kLive;
    }
  }
  // Later states go first, because most moves lead to later states, which are then already decided.
  for (StateId id = statistics_.reached(); id-- > 0;) {
    if (labels_[id] == kUnseen) search_from(id);
    if (labels_[id] == kLive) labels_[statistics_.parent(id)] = kLive;
  }
}

void DeadStateFinder::search_from(StateId root) {
  enter(root);
  while (!path_.empty()) {
    const Frame frame = path_.back();
    if (children_.size() == frame.first_child) {
      path_.pop_back();
      if (roots_.back() != labels_[frame.state]) continue;
      label_stack_from(roots_.back(), kDead);
      roots_.pop_back();
      continue;
    }
    const StateId child = children_.back();
    children_.pop_back();
    if (labels_[child] == kUnseen) {
      enter(child);
    } else if (labels_[child] < kDead) {
      merge_components_from(labels_[child]);
    }
  }
}

void DeadStateFinder::enter(StateId id) {
  budget_.spend();
  const auto branches = graph_.branches(id, std::nullopt);
  roots_.push_back(static_cast<std::uint32_t>(stack_.size()));
  stack_.push_back(id);
  labels_[id] = roots_.back();
  path_.push_back({id, static_cast<std::uint32_t>(children_.size())});

  std::uint32_t best_child = kDead;
  for (const StateGraph::Branch& branch : branches) {
    const std::uint32_t label = branch.to == StateGraph::kWon ? kLive : labels_[branch.to];
    if (label == kUnseen) {
      children_.push_back(branch.to);
    } else if (label < kDead) {
      merge_components_from(label);
    } else {
      best_child = std::max(best_child, label);
    }
  }
  if (best_child == kDead) return;
  label_stack_from(0, best_child);
  roots_.clear();
  path_.clear();
  children_.clear();
}

void DeadStateFinder::merge_components_from(std::uint32_t position) {
  while (roots_.back() > position) roots_.pop_back();
}

void DeadStateFinder::label_stack_from(std::uint32_t first, std::uint32_t label) {
  for (; stack_.size() > first; stack_.pop_back()) labels_[stack_.back()] = label;
}

}  // namespace gridproof
