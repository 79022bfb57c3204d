#include "gridproof/tools/audit/graph_analysis.hpp"

#include "gridproof/search/analysis/dead_state_finder.hpp"
#include "gridproof/tools/audit/alternatives.hpp"

namespace gridproof {
namespace {

class GraphAnalyser {
 public:
  GraphAnalyser(MoveGraph& graph, Budget& budget, Analysis& analysis)
      : graph_(graph),
        budget_(budget),
        analysis_(analysis),
        statistics_(graph, budget),
        liveness_(graph, statistics_, budget) {}

  void run(std::optional<Seconds> time, const AnalysisOptions& options) {
    const bool is_within_limits =
        attempt([&] { statistics_.visit_all([&] { return should_stop(time); }); });
    // If the visit stopped before it counted any solution, the time is better spent on a solver.
    const bool has_liveness = is_within_limits &&
                              (statistics_.is_complete() || statistics_.has_count()) &&
                              attempt([&] { liveness_.decide(); });
    analysis_.is_complete = has_liveness && statistics_.is_complete();
    count_states();
    find_earliest_fatal();
    if (!statistics_.has_count()) return;

    const Route route = statistics_.has_win() ? statistics_.winning_route() : Route();
    analysis_.best.verdict = statistics_.has_win() ? Verdict::optimal : Verdict::unsolvable;
    analysis_.best.moves = graph_.names_along(route);
    analysis_.optimal_solutions = {statistics_.count(), Certainty::exact};
    attempt([&] { count_choices(route); });
    if (options.wants_fatal_spots) attempt([&] { map_fatal_moves(); });
    if (options.solutions > 0) list_solutions(route, options.solutions);
  }

 private:
  template <class Step>
  bool attempt(Step step) {
    const std::optional<Limit> limit = run_within_limits(step);
    if (!analysis_.limit) analysis_.limit = limit;
    return !limit;
  }

  /// The visit stops early, to leave time and memory for analysing the states that it has found.
  bool should_stop(std::optional<Seconds> time) {
    constexpr double kShareOfTime = 0.6;
    constexpr std::uint64_t kSpareBytesPerState = 12;
    if (time && budget_.elapsed() > *time * kShareOfTime) analysis_.limit = Limit::time;
    if (budget_.memory_left() < kSpareBytesPerState * graph_.size())
      analysis_.limit = Limit::memory;
    return analysis_.limit.has_value();
  }

  Certainty exact_or(Certainty bound) const {
    return analysis_.is_complete ? Certainty::exact : bound;
  }

  void count_states() {
    analysis_.states = {graph_.size(),
                        statistics_.is_complete() ? Certainty::exact : Certainty::at_least};
    analysis_.dead_states = {0, exact_or(Certainty::at_least)};
    auto depth = analysis_.depths.end();
    for (StateId id = 0; id < statistics_.reached(); ++id) {
      if (id == 0 || depth->first != statistics_.depth(id))
        depth = analysis_.depths.try_emplace(statistics_.depth(id)).first;
      switch (liveness_[id]) {
        case Liveness::live: ++depth->second.live; break;
        case Liveness::undecided: ++depth->second.undecided; break;
        case Liveness::dead:
          ++depth->second.dead;
          ++analysis_.dead_states.value;
          break;
      }
    }
  }

  void find_earliest_fatal() {
    const std::optional<StateId> nearest = liveness_.nearest_trap();
    analysis_.earliest_fatal.certainty =
        exact_or(nearest ? Certainty::at_most : Certainty::unknown);
    if (nearest)
      analysis_.earliest_fatal.value = graph_.names_along(statistics_.route_to(*nearest));
  }

  void count_choices(const Route& route) {
    Choices choices;
    std::set<StateId> passed;
    for (const StateId from : route) {
      if (from == StateGraph::kWon) break;
      passed.insert(from);
      std::set<StateId> live;
      bool has_trap = false;
      for (const StateGraph::Branch& branch : graph_.branches(from, std::nullopt)) {
        if (passed.contains(branch.to)) continue;
        if (liveness_[branch.to] == Liveness::undecided) return;
        if (liveness_[branch.to] == Liveness::live) live.insert(branch.to);
        has_trap |= liveness_[branch.to] == Liveness::dead;
      }
      ++(live.size() > 1 ? choices.decisions : choices.forced);
      choices.traps += has_trap ? 1 : 0;
    }
    analysis_.choices = {choices, Certainty::exact};
  }

  void map_fatal_moves() {
    auto& [counts, certainty] = analysis_.fatal_spots;
    certainty = Certainty::at_least;
    for (StateId id = 0; id < statistics_.reached() && analysis_.dead_states.value > 0; ++id) {
      if (liveness_[id] != Liveness::live || !statistics_.is_visited(id)) continue;
      budget_.spend();
      const auto branches = graph_.branches(id, std::nullopt);
      std::vector<Spot> spots;
      for (std::size_t i = 0; i < branches.size(); ++i) {
        if (liveness_[branches[i].to] != Liveness::dead) continue;
        if (spots.empty()) spots = graph_.spots(id);
        ++counts[spots[i]];
      }
    }
    certainty = exact_or(Certainty::at_least);
  }

  void list_solutions(const Route& best, int most) {
    auto& [solutions, certainty] = analysis_.solutions;
    certainty = Certainty::exact;
    if (best.empty()) return;
    solutions.push_back({analysis_.best.moves, {}});
    if (most == 1 || best.size() == 1) return;
    const auto can_win = [&](StateId id) {
      return statistics_.is_visited(id) && liveness_[id] != Liveness::dead;
    };
    const bool has_ended = attempt([&] {
      find_alternatives(graph_, can_win, best, most - 1, budget_, [&](MoveList moves) {
        analysis_.solutions.value.push_back({std::move(moves), {}});
      });
    });
    if (!has_ended || !statistics_.is_complete()) certainty = Certainty::at_least;
  }

  MoveGraph& graph_;
  Budget& budget_;
  Analysis& analysis_;
  GraphStatistics statistics_;
  DeadStateFinder liveness_;
};

}  // namespace

void analyse_graph(MoveGraph& graph, Budget& budget, std::optional<Seconds> time,
                   const AnalysisOptions& options, Analysis& analysis) {
  GraphAnalyser(graph, budget, analysis).run(time, options);
}

}  // namespace gridproof
