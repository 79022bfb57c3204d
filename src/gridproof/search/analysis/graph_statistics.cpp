#include "gridproof/search/analysis/graph_statistics.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridproof {
namespace {

constexpr std::array<std::uint64_t, 1> kOneWay{1};

}  // namespace

GraphStatistics::GraphStatistics(StateGraph& graph, Budget& budget)
    : graph_(graph), budget_(budget), marks_(budget), costs_(&budget), wins_(budget) {
  wins_.extend();
  if (graph.size() == 0) {
    win(StateGraph::kWon, {}, kOneWay);
  } else {
    arrive(0, 0, {}, kOneWay);
  }
}

void GraphStatistics::visit_all(const std::function<bool()>& should_stop) {
  run(std::nullopt, should_stop);
}

void GraphStatistics::count_solutions(int longest) {
  run(longest, [] { return false; });
}

void GraphStatistics::run(std::optional<int> longest, const std::function<bool()>& should_stop) {
  constexpr unsigned kStatesPerQuestion = 256;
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
      if (++progress_.effort.expanded % kStatesPerQuestion == 0 && should_stop()) return;
      budget_.spend();
      visit(layer.states[slot], cost, has_count_ ? PathCounts::Number() : layer.ways[slot],
            moves_left);
    }
  }
  has_count_ = true;
  is_complete_ = !longest;
}

void GraphStatistics::visit(StateId id, Cost cost, PathCounts::Number ways,
                            std::optional<int> moves_left) {
  for (const StateGraph::Branch& branch : graph_.branches(id, moves_left)) {
    if (branch.to == StateGraph::kWon) {
      win(id, cost + branch.cost, ways);
    } else {
      arrive(id, branch.to, cost + branch.cost, ways);
    }
  }
  marks_[id].slot = kVisited;
  progress_.effort.states = marks_.size();
}

void GraphStatistics::arrive(StateId from, StateId to, Cost cost, PathCounts::Number ways) {
  const bool is_new = to == marks_.size();
  if (!is_new && (is_visited(to) || costs_[marks_[to].layer] < cost)) return;
  const bool is_better = is_new || cost < costs_[marks_[to].layer];
  if (!is_better && has_count_) return;

  Layer& layer = layer_at(cost);
  if (is_better) {
    const Mark mark{from, layer.number, static_cast<std::uint32_t>(layer.states.size())};
    layer.states.push_back(to);
    if (!has_count_) layer.ways.extend();
    if (is_new) marks_.push_back(mark);
    marks_[to] = mark;
  }
  if (!has_count_ && marks_[to].layer == layer.number) layer.ways.add(marks_[to].slot, ways);
}

void GraphStatistics::win(StateId from, Cost cost, PathCounts::Number ways) {
  if (has_count_ || (best_ && *best_ < cost)) return;
  if (!best_ || cost < *best_) {
    wins_ = PathCounts(budget_);
    wins_.extend();
    best_ = cost;
    winner_ = from;
  }
  wins_.add(0, ways);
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
