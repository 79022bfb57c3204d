#include "gridproof/search/analysis/graph_statistics.hpp"

#include <array>

namespace gridproof {

GraphStatistics::GraphStatistics(StateGraph& graph, Budget& budget)
    : graph_(graph), budget_(budget), nodes_(budget), costs_(&budget), wins_(budget) {
  constexpr std::array<std::uint64_t, 1> kOnePath{1};
  wins_.extend();
  if (graph.size() == 0) {
    record_win(StateGraph::kWon, {}, kOnePath);
  } else {
    relax(0, 0, {}, kOnePath);
  }
}

void GraphStatistics::visit_all(const std::function<bool()>& should_stop) {
  run(std::nullopt, should_stop);
}

void GraphStatistics::count_solutions(int longest) {
  run(longest, [] { return false; });
}

void GraphStatistics::run(std::optional<int> longest, const std::function<bool()>& should_stop) {
  constexpr unsigned kStatesPerCheck = 256;
  const Budget::Watch watch(budget_, progress_);
  while (!waiting_.empty()) {
    auto entry = waiting_.extract(waiting_.begin());
    const Cost cost = entry.key();
    const Layer& layer = entry.mapped();
    has_count_ = best_ && cost >= *best_;
    if (has_count_ && longest) return;
    if (!best_)
      progress_.lower_bound = static_cast<int>(std::min<std::int64_t>(cost.main, kLost - 1));

    const auto moves_left = longest ? std::optional<int>(*longest - cost.main) : std::nullopt;
    for (std::uint32_t slot = 0; slot < layer.states.size(); ++slot) {
      // It may have been reached more cheaply since.
      if (is_visited(layer.states[slot])) continue;
      if (++progress_.effort.expanded % kStatesPerCheck == 0 && should_stop()) return;
      budget_.spend();
      visit(layer.states[slot], cost, has_count_ ? PathCounts::Number() : layer.paths[slot],
            moves_left);
    }
  }
  has_count_ = true;
  is_complete_ = !longest;
}

void GraphStatistics::visit(StateId id, Cost cost, PathCounts::Number paths,
                            std::optional<int> moves_left) {
  for (const StateGraph::Branch& branch : graph_.branches(id, moves_left)) {
    if (branch.to == StateGraph::kWon) {
      record_win(id, cost + branch.cost, paths);
    } else {
      relax(id, branch.to, cost + branch.cost, paths);
    }
  }
  nodes_[id].slot = kVisited;
  progress_.effort.states = nodes_.size();
}

void GraphStatistics::relax(StateId from, StateId to, Cost cost, PathCounts::Number paths) {
  const bool is_new = to == nodes_.size();
  if (!is_new && (is_visited(to) || costs_[nodes_[to].layer] < cost)) return;
  const bool is_better = is_new || cost < costs_[nodes_[to].layer];
  if (!is_better && has_count_) return;

  Layer& layer = layer_at(cost);
  if (is_better) {
    const Node node{from, layer.number, static_cast<std::uint32_t>(layer.states.size())};
    layer.states.push_back(to);
    if (!has_count_) layer.paths.extend();
    if (is_new) nodes_.push_back(node);
    nodes_[to] = node;
  }
  if (!has_count_ && nodes_[to].layer == layer.number) layer.paths.add(nodes_[to].slot, paths);
}

void GraphStatistics::record_win(StateId from, Cost cost, PathCounts::Number paths) {
  if (has_count_ || (best_ && *best_ < cost)) return;
  if (!best_ || cost < *best_) {
    wins_ = PathCounts(budget_);
    wins_.extend();
    best_ = cost;
    winner_ = from;
  }
  wins_.add(0, paths);
}

GraphStatistics::Layer& GraphStatistics::layer_at(Cost cost) {
  if (const auto found = waiting_.find(cost); found != waiting_.end()) return found->second;
  costs_.push_back(cost);
  Layer layer{static_cast<std::uint32_t>(costs_.size() - 1), std::pmr::vector<StateId>(&budget_),
              PathCounts(budget_)};
  return waiting_.emplace(cost, std::move(layer)).first->second;
}

Route GraphStatistics::route_to(StateId id) const {
  Route route{id};
  while (route.back() != 0) route.push_back(parent(route.back()));
  std::ranges::reverse(route);
  return route;
}

Route GraphStatistics::winning_route() const {
  Route route = winner_ == StateGraph::kWon ? Route() : route_to(winner_);
  route.push_back(StateGraph::kWon);
  return route;
}

}  // namespace gridproof
