#include "gridproof/puzzle/audit/survey.hpp"

#include <algorithm>
#include <set>

#include "gridproof/puzzle/audit/alternatives.hpp"
#include "gridproof/search/fates.hpp"

namespace gridproof {
namespace {

class Surveyor {
 public:
  Surveyor(MoveGraph& graph, Budget& budget, Analysis& analysis)
      : graph_(graph),
        budget_(budget),
        analysis_(analysis),
        census_(graph, budget),
        fates_(graph, census_, budget) {}

  void run(std::optional<Seconds> time, const AnalysisOptions& options) {
    const bool is_unharmed = attempt([&] { census_.visit_all([&] { return is_enough(time); }); });
    // With no win in sight, the time is better spent on a solver.
    const bool has_fates = is_unharmed && (census_.is_complete() || census_.has_count()) &&
                           attempt([&] { fates_.decide(); });
    analysis_.is_complete = has_fates && census_.is_complete();
    count_states();
    find_earliest_fatal();
    if (!census_.has_count()) return;

    const Route route = census_.has_win() ? census_.winning_route() : Route();
    analysis_.best.verdict = census_.has_win() ? Verdict::optimal : Verdict::unsolvable;
    analysis_.best.moves = graph_.names_along(route);
    analysis_.optimal_solutions = {census_.count(), Certainty::exact};
    attempt([&] { weigh_choices(route); });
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

  /// The census leaves time and room to make something of what it has.
  bool is_enough(std::optional<Seconds> time) {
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
                        census_.is_complete() ? Certainty::exact : Certainty::at_least};
    analysis_.dead_states = {0, exact_or(Certainty::at_least)};
    auto depth = analysis_.depths.end();
    for (StateId id = 0; id < census_.reached(); ++id) {
      if (id == 0 || depth->first != census_.depth(id))
        depth = analysis_.depths.try_emplace(census_.depth(id)).first;
      switch (fates_[id]) {
        case Fate::live: ++depth->second.live; break;
        case Fate::undecided: ++depth->second.undecided; break;
        case Fate::dead:
          ++depth->second.dead;
          ++analysis_.dead_states.value;
          break;
      }
    }
  }

  void find_earliest_fatal() {
    const std::optional<StateId> nearest = fates_.nearest_trap();
    analysis_.earliest_fatal.certainty =
        exact_or(nearest ? Certainty::at_most : Certainty::unknown);
    if (nearest) analysis_.earliest_fatal.value = graph_.names_along(census_.route_to(*nearest));
  }

  void weigh_choices(const Route& route) {
    Choices choices;
    std::set<StateId> passed;
    for (const StateId from : route) {
      if (from == StateGraph::kWon) break;
      passed.insert(from);
      std::set<StateId> live;
      bool has_trap = false;
      for (const StateGraph::Branch& branch : graph_.branches(from, std::nullopt)) {
        if (passed.contains(branch.to)) continue;
        if (fates_[branch.to] == Fate::undecided) return;
        if (fates_[branch.to] == Fate::live) live.insert(branch.to);
        has_trap |= fates_[branch.to] == Fate::dead;
      }
      ++(live.size() > 1 ? choices.decisions : choices.forced);
      choices.traps += has_trap ? 1 : 0;
    }
    analysis_.choices = {choices, Certainty::exact};
  }

  void map_fatal_moves() {
    auto& [counts, certainty] = analysis_.fatal_spots;
    certainty = Certainty::at_least;
    for (StateId id = 0; id < census_.reached() && analysis_.dead_states.value > 0; ++id) {
      if (fates_[id] != Fate::live || !census_.is_visited(id)) continue;
      budget_.spend();
      const auto branches = graph_.branches(id, std::nullopt);
      std::vector<Spot> spots;
      for (std::size_t i = 0; i < branches.size(); ++i) {
        if (fates_[branches[i].to] != Fate::dead) continue;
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
      return census_.is_visited(id) && fates_[id] != Fate::dead;
    };
    const bool has_ended = attempt([&] {
      find_alternatives(graph_, can_win, best, most - 1, budget_, [&](MoveList moves) {
        analysis_.solutions.value.push_back({std::move(moves), {}});
      });
    });
    if (!has_ended || !census_.is_complete()) certainty = Certainty::at_least;
  }

  MoveGraph& graph_;
  Budget& budget_;
  Analysis& analysis_;
  Census census_;
  Fates fates_;
};

}  // namespace

void survey(MoveGraph& graph, Budget& budget, std::optional<Seconds> time,
            const AnalysisOptions& options, Analysis& analysis) {
  Surveyor(graph, budget, analysis).run(time, options);
}

}  // namespace gridproof
