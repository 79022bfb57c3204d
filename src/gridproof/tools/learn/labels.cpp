#include "gridproof/tools/learn/labels.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <queue>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// Stores all the moves of a graph, and then runs Dijkstra's algorithm back from the wins.
class Labeller {
 public:
  Labeller(MoveGraph& graph, const MoveList& keys, Budget& budget)
      : graph_(graph),
        budget_(budget),
        keys_(keys),
        edges_(budget),
        last_edge_into_(&budget),
        costs_(&budget) {
    labels_.moves = keys;
  }

  Labels label() && {
    const Budget::Watch watch(budget_, progress_);
    read_graph();
    find_costs();
    const std::size_t columns = labels_.moves.size();
    const Reservation room(budget_, costs_.size() * (columns + sizeof(std::int64_t)));
    for (const Cost cost : costs_)
      labels_.distances.push_back(cost == kNoWin ? Labels::kDead : cost.main);
    labels_.is_best.resize(costs_.size() * columns);
    for (std::size_t index = 0; index < edges_.size(); ++index) {
      const Edge& edge = edges_[index];
      const Cost rest = edge.to == StateGraph::kWon ? Cost() : costs_[edge.to];
      if (rest != kNoWin && edge.cost + rest == costs_[edge.from])
        labels_.is_best[edge.from * columns + edge.move] = 1;
    }
    return std::move(labels_);
  }

 private:
  static constexpr Cost kNoWin{INT64_MAX, 0};
  static constexpr std::uint32_t kNoEdge = UINT32_MAX;

  struct Edge {
    StateId from;
    StateId to;
    std::uint32_t move;
    std::uint32_t earlier;  // the one before it that leads to the same position
    Cost cost;
  };

  std::uint32_t number_of(const std::string& move) {
    const auto [entry, is_new] = numbers_.try_emplace(move);
    if (!is_new) return entry->second;
    const auto key =
        std::ranges::find_if(keys_, [&](const std::string& own) { return same_word(own, move); });
    if (key != keys_.end()) return entry->second = key - keys_.begin();
    labels_.moves.push_back(move);
    return entry->second = labels_.moves.size() - 1;
  }

  void read_graph() {
    if (graph_.size() > 0) labels_.arrivals.push_back({0, 0});
    for (StateId from = 0; from < graph_.size(); ++from) {
      progress_.effort = {graph_.size(), from};
      budget_.spend();
      const std::vector<std::string> names = graph_.names(from);
      const auto branches = graph_.branches(from, std::nullopt);
      last_edge_into_.resize(graph_.size(), kNoEdge);
      if (edges_.size() + branches.size() >= kNoEdge) throw LimitReached(Limit::capacity);
      for (std::size_t branch = 0; const auto [to, cost] : branches) {
        const std::uint32_t move = number_of(names[branch++]);
        if (to == labels_.arrivals.size()) labels_.arrivals.push_back({from, move});
        std::uint32_t& last = to == StateGraph::kWon ? last_win_ : last_edge_into_[to];
        edges_.push_back({from, to, move, std::exchange(last, edges_.size()), cost});
      }
    }
  }

  void find_costs() {
    using Entry = std::pair<Cost, StateId>;
    std::priority_queue<Entry, std::pmr::vector<Entry>, std::greater<>> open(&budget_);
    costs_.assign(graph_.size(), kNoWin);
    const auto relax_edges = [&](std::uint32_t index, Cost rest) {
      for (; index != kNoEdge; index = edges_[index].earlier) {
        const Edge& edge = edges_[index];
        if (edge.cost + rest < costs_[edge.from])
          open.emplace(costs_[edge.from] = edge.cost + rest, edge.from);
      }
    };
    for (relax_edges(last_win_, {}); !open.empty();) {
      budget_.spend();
      const auto [cost, position] = open.top();
      open.pop();
      if (cost == costs_[position]) relax_edges(last_edge_into_[position], cost);
    }
  }

  MoveGraph& graph_;
  Budget& budget_;
  const MoveList& keys_;
  SearchProgress progress_;
  Labels labels_;
  std::map<std::string, std::uint32_t> numbers_;
  RecordArray<Edge> edges_;
  std::pmr::vector<std::uint32_t> last_edge_into_;
  std::uint32_t last_win_ = kNoEdge;
  std::pmr::vector<Cost> costs_;
};

}  // namespace

MoveList Labels::moves_to(std::size_t position) const {
  MoveList route;
  for (; position != 0; position = arrivals[position].from)
    route.push_back(moves[arrivals.at(position).move]);
  std::ranges::reverse(route);
  return route;
}

Labels label_positions(const Level& level, const Limits& limits) {
  const MoveList keys = level.playable().controls().keys;
  Budget budget(limits);
  Labels labels;
  std::string caveat = level.explorable().explore(
      budget, [&](MoveGraph& graph) { labels = Labeller(graph, keys, budget).label(); });
  labels.caveat = std::move(caveat);
  return labels;
}

// Positions are numbered breadth first, so each one's parent is at the front of the queue.
std::vector<std::uint8_t> observe_all(const Level& level, const Labels& labels,
                                      const Limits& limits) {
  Budget budget(limits);
  std::deque<Position> queue{level.start()};
  const std::size_t bytes = labels.size() * queue.front().observe().cells.size();
  const Reservation room(budget, bytes);
  std::vector<std::uint8_t> cells;
  cells.reserve(bytes);
  for (std::size_t position = 0, front = 0; position < labels.size(); ++position) {
    budget.spend();
    if (position > 0) {
      const auto [from, move] = labels.arrivals[position];
      for (; front < from; ++front) queue.pop_front();
      queue.emplace_back(queue.front()).play({&labels.moves[move], 1});
    }
    std::ranges::copy(queue.back().observe().cells, std::back_inserter(cells));
  }
  return cells;
}

}  // namespace gridproof
