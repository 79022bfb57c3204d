#include "gridproof/tools/audit/alternatives.hpp"

#include <map>
#include <queue>
#include <tuple>
#include <unordered_map>

namespace gridproof {
namespace {

/// A sorted set of significant actions, by number. The number 0 stands for no action.
using Actions = std::pmr::vector<std::uint32_t>;

/// The states of a graph that can still win. It stores their edges, as it is searched many times.
class LiveGraph {
 public:
  struct Step {
    StateId from;
    int branch;
  };

  struct SolutionPath {
    Cost cost;
    std::vector<Step> steps;
    Actions actions;
  };

  LiveGraph(MoveGraph& graph, const std::function<bool(StateId)>& can_win, Budget& budget)
      : graph_(graph),
        can_win_(can_win),
        budget_(budget),
        nodes_(budget),
        edges_(budget),
        node_of_(&pool_),
        action_numbers_(&pool_) {
    node_for(StateGraph::kWon);
    node_for(0);
  }

  Actions actions_along(const Route& route) {
    Actions actions;
    for (std::size_t i = 1; i < route.size(); ++i) {
      const int branch = graph_.branch_between(route[i - 1], route[i]);
      add_action(actions, number_of(graph_.actions(route[i - 1])[branch]));
    }
    return actions;
  }

  std::optional<SolutionPath> best_without(const Actions& banned) {
    using Entry = std::pair<Cost, std::uint32_t>;
    std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>> queue(&budget_);
    const auto relax = [&](std::uint32_t node, Cost cost, std::uint32_t parent, std::uint32_t via) {
      Node& to = nodes_[node];
      if (to.round == round_ && to.cost <= cost) return;
      std::tie(to.round, to.cost, to.parent, to.via) = std::tuple(round_, cost, parent, via);
      queue.emplace(cost, node);
    };
    ++round_;
    for (relax(kStart, {}, kStart, 0); !queue.empty();) {
      const auto [cost, node] = queue.top();
      queue.pop();
      if (node == kGoal) return path_to_goal();
      if (cost > nodes_[node].cost) continue;
      budget_.spend();
      if (!nodes_[node].has_edges) add_edges(node);
      for (std::uint32_t at = nodes_[node].first_edge; at < nodes_[node].end_edge; ++at) {
        const Edge& edge = edges_[at];
        if (!std::ranges::binary_search(banned, edge.action))
          relax(edge.to, cost + edge.cost, node, at);
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t kGoal = 0;
  static constexpr std::uint32_t kStart = 1;

  struct Node {
    StateId state = 0;
    bool has_edges = false;
    std::uint32_t first_edge = 0;
    std::uint32_t end_edge = 0;
    // The cheapest path to this node, in the latest search that reached it.
    std::uint32_t round = 0;
    std::uint32_t parent = 0;
    std::uint32_t via = 0;
    Cost cost;
  };

  struct Edge {
    Cost cost;
    std::uint32_t to;
    std::uint32_t action;
    int branch;
  };

  static void add_action(Actions& actions, std::uint32_t action) {
    const auto place = std::ranges::lower_bound(actions, action);
    if (action != 0 && (place == actions.end() || *place != action)) actions.insert(place, action);
  }

  std::uint32_t node_for(StateId state) {
    const auto [entry, is_new] = node_of_.try_emplace(state, nodes_.size());
    if (is_new) nodes_.add().front().state = state;
    return entry->second;
  }

  std::uint32_t number_of(const std::string& action) {
    if (action.empty()) return 0;
    return action_numbers_.try_emplace(std::pmr::string(action), action_numbers_.size() + 1)
        .first->second;
  }

  void add_edges(std::uint32_t node) {
    const std::vector<std::string> actions = graph_.actions(nodes_[node].state);
    nodes_[node].first_edge = static_cast<std::uint32_t>(edges_.size());
    for (int branch = 0;
         const auto& [to, cost] : graph_.branches(nodes_[node].state, std::nullopt)) {
      if (to == StateGraph::kWon || can_win_(to))
        edges_.push_back({cost, node_for(to), number_of(actions[branch]), branch});
      ++branch;
    }
    nodes_[node].end_edge = static_cast<std::uint32_t>(edges_.size());
    nodes_[node].has_edges = true;
  }

  SolutionPath path_to_goal() const {
    SolutionPath path{nodes_[kGoal].cost, {}, {}};
    for (std::uint32_t node = kGoal; node != kStart; node = nodes_[node].parent) {
      const Edge& edge = edges_[nodes_[node].via];
      path.steps.push_back({nodes_[nodes_[node].parent].state, edge.branch});
      add_action(path.actions, edge.action);
    }
    std::ranges::reverse(path.steps);
    return path;
  }

  MoveGraph& graph_;
  const std::function<bool(StateId)>& can_win_;
  Budget& budget_;
  std::pmr::monotonic_buffer_resource pool_{&budget_};
  RecordArray<Node> nodes_;
  RecordArray<Edge> edges_;
  std::pmr::unordered_map<StateId, std::uint32_t> node_of_;
  std::pmr::unordered_map<std::pmr::string, std::uint32_t> action_numbers_;
  std::uint32_t round_ = 0;
};

/// Best-first search over sets of banned actions. If the best path under a ban has all the actions
/// of a listed solution, any new solution under that ban lacks one of them, so each is banned in
/// turn.
class AlternativeSearch {
 public:
  AlternativeSearch(LiveGraph& graph, Actions first, Budget& budget)
      : graph_(graph), listed_{std::move(first)}, tried_(&budget), waiting_(&budget) {
    ban_each_of(listed_.front(), {}, {});
  }

  std::optional<LiveGraph::SolutionPath> next() {
    while (!waiting_.empty()) {
      const auto entry = waiting_.extract(waiting_.begin());
      const Actions& banned = *entry.mapped();
      const auto is_within = [&](const Actions& ban) { return std::ranges::includes(banned, ban); };
      if (std::ranges::any_of(unsolvable_bans_, is_within)) continue;
      std::optional<LiveGraph::SolutionPath> path = graph_.best_without(banned);
      if (!path) {
        unsolvable_bans_.push_back(banned);
        continue;
      }
      const auto repeated = std::ranges::find_if(listed_, [&](const Actions& actions) {
        return std::ranges::includes(path->actions, actions);
      });
      if (repeated != listed_.end()) {
        ban_each_of(*repeated, banned, path->cost);
      } else if (!waiting_.empty() && waiting_.begin()->first < path->cost) {
        waiting_.emplace(path->cost, &banned);
      } else {
        ban_each_of(listed_.emplace_back(path->actions), banned, path->cost);
        return path;
      }
    }
    return std::nullopt;
  }

 private:
  void ban_each_of(const Actions& actions, const Actions& banned, Cost least) {
    for (const std::uint32_t action : actions) {
      Actions more = banned;
      more.insert(std::ranges::lower_bound(more, action), action);
      if (const auto [ban, is_new] = tried_.insert(more); is_new) waiting_.emplace(least, &*ban);
    }
  }

  LiveGraph& graph_;
  std::vector<Actions> listed_;
  std::vector<Actions> unsolvable_bans_;
  std::pmr::set<Actions> tried_;
  std::pmr::multimap<Cost, const Actions*> waiting_;  // by a bound on the cost
};

}  // namespace

void find_alternatives(MoveGraph& graph, const std::function<bool(StateId)>& can_win,
                       const Route& first, int most, Budget& budget,
                       const std::function<void(std::vector<std::string>)>& on_found) {
  LiveGraph live(graph, can_win, budget);
  AlternativeSearch search(live, live.actions_along(first), budget);
  for (int found = 0; found < most; ++found) {
    const auto path = search.next();
    if (!path) return;
    std::vector<std::string> names;
    for (const auto& [from, branch] : path->steps) names.push_back(graph.name_of(from, branch));
    on_found(std::move(names));
  }
}

}  // namespace gridproof
