#include "gridproof/search/analysis/dead_state_finder.hpp"

#include <algorithm>

// This is the path-based search for strongly connected components. Every state on its stack leads
// to the one being entered, so a win from there settles the whole stack at once. A component that
// closes without one is dead.
namespace gridproof {

DeadStateFinder::DeadStateFinder(StateGraph& graph, const GraphStatistics& statistics,
                                 Budget& budget)
    : graph_(graph),
      statistics_(statistics),
      budget_(budget),
      notes_(&budget),
      stack_(&budget),
      roots_(&budget),
      path_(&budget),
      children_(&budget) {}

Liveness DeadStateFinder::operator[](StateId id) const {
  if (id == StateGraph::kWon) return Liveness::live;
  if (statistics_.is_complete() && !statistics_.has_win()) return Liveness::dead;
  if (id >= notes_.size()) return Liveness::undecided;
  if (notes_[id] == kLive) return Liveness::live;
  return notes_[id] == kDead ? Liveness::dead : Liveness::undecided;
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
  notes_.assign(graph_.size(), kUntried);
  for (StateId id = 0; id < notes_.size(); ++id) {
    if (!statistics_.is_visited(id)) notes_[id] = kOpen;
  }
  if (statistics_.has_win()) {
    for (const StateId id : statistics_.winning_route()) {
      if (id != StateGraph::kWon) notes_[id] = kLive;
    }
  }
  // Late states first, as most moves lead to later ones.
  for (StateId id = statistics_.reached(); id-- > 0;) {
    if (notes_[id] == kUntried) search_from(id);
    if (notes_[id] == kLive) notes_[statistics_.parent(id)] = kLive;
  }
}

void DeadStateFinder::search_from(StateId root) {
  enter(root);
  while (!path_.empty()) {
    const Frame frame = path_.back();
    if (children_.size() == frame.first_child) {
      path_.pop_back();
      if (roots_.back() != notes_[frame.state]) continue;
      settle(roots_.back(), kDead);
      roots_.pop_back();
      continue;
    }
    const StateId child = children_.back();
    children_.pop_back();
    if (notes_[child] == kUntried) {
      enter(child);
    } else if (notes_[child] < kDead) {
      close_loop_to(notes_[child]);
    }
  }
}

void DeadStateFinder::enter(StateId id) {
  budget_.spend();
  const auto branches = graph_.branches(id, std::nullopt);
  roots_.push_back(static_cast<std::uint32_t>(stack_.size()));
  stack_.push_back(id);
  notes_[id] = roots_.back();
  path_.push_back({id, static_cast<std::uint32_t>(children_.size())});

  std::uint32_t hope = kDead;
  for (const StateGraph::Branch& branch : branches) {
    const std::uint32_t note = branch.to == StateGraph::kWon ? kLive : notes_[branch.to];
    if (note == kUntried) {
      children_.push_back(branch.to);
    } else if (note < kDead) {
      close_loop_to(note);
    } else {
      hope = std::max(hope, note);
    }
  }
  if (hope == kDead) return;
  settle(0, hope);
  roots_.clear();
  path_.clear();
  children_.clear();
}

void DeadStateFinder::close_loop_to(std::uint32_t place) {
  while (roots_.back() > place) roots_.pop_back();
}

void DeadStateFinder::settle(std::uint32_t first, std::uint32_t note) {
  for (; stack_.size() > first; stack_.pop_back()) notes_[stack_.back()] = note;
}

}  // namespace gridproof
