#include "gridproof/tools/audit/analysis.hpp"

#include "gridproof/search/analysis/graph_statistics.hpp"
#include "gridproof/tools/audit/graph_analysis.hpp"

namespace gridproof {
namespace {

class LevelAnalyser {
 public:
  LevelAnalyser(const Level& level, const AnalysisOptions& options)
      : level_(level), options_(options) {}

  Analysis run() && {
    if (options_.wants_needs && !can_start()) return std::move(analysis_);
    // The elements are listed first, because that throws if there are too many.
    std::vector<Element> elements =
        options_.wants_needs ? elements_of(level_) : std::vector<Element>();
    if (options_.needs_only_rules)
      std::erase_if(elements, [](const Element& element) { return !element.line; });
    const bool has_graph = measure_graph();
    if (analysis_.best.verdict == Verdict::unknown) {
      run_solver(has_graph);
    } else if (analysis_.best.verdict == Verdict::unsolvable && !analysis_.caveat.empty()) {
      confirm_unsolvable();
    }
    if (options_.wants_needs) {
      double seconds = 0;
      analysis_.needs = find_needs(elements, analysis_.best, share_of_time_left(1), seconds);
      spent_ += seconds;
      for (std::size_t index = 0; index < elements.size(); ++index) {
        if (const auto line = elements[index].line) analysis_.needs_by_line[*line] = index;
        analysis_.cells_of_needs.push_back(elements[index].cell);
      }
    }
    analysis_.seconds = spent_;
    return std::move(analysis_);
  }

 private:
  Limits share_of_time_left(double share) const {
    Limits limits = options_.limits;
    if (limits.time) limits.time = std::max(*limits.time - Seconds(spent_), Seconds()) * share;
    return limits;
  }

  /// If needs are wanted, each earlier step gets only half of the time that is left.
  Limits next_limits() const { return share_of_time_left(options_.wants_needs ? 0.5 : 1); }

  /// Listing elements ignores the limits, so first check that the level can start within them.
  bool can_start() {
    Budget budget(next_limits());
    analysis_.limit = run_within_limits([&] { level_.replay({}, {.budget = &budget}); });
    analysis_.best.limit = analysis_.limit;
    spent_ += budget.elapsed().count();
    analysis_.seconds = spent_;
    return !analysis_.limit;
  }

  /// A graph with a caveat may lack moves that the solver knows. If the solver does not agree that
  /// the level is unsolvable, the graph's figures would mislead, so they are dropped.
  void confirm_unsolvable() {
    Solution best = level_.solve({next_limits(), Solver::tuned, {}});
    spent_ += best.seconds;
    if (best.verdict == Verdict::unsolvable) return;
    analysis_ = {};
    analysis_.limit = best.limit;
    analysis_.caveat = "the graph of positions lacks moves that matter, so they cannot be counted";
    analysis_.best = std::move(best);
  }

  bool measure_graph() {
    const Limits limits = next_limits();
    Budget budget(limits);
    bool has_graph = true;
    try {
      const auto limit = run_within_limits([&] {
        analysis_.caveat = level_.explorable().explore(budget, [&](MoveGraph& graph) {
          analysis_ = {};
          analyse_graph(graph, budget, limits.time, options_, analysis_);
        });
      });
      if (limit) analysis_.limit = limit;
    } catch (const Unpredictable& reason) {
      analysis_ = {};
      analysis_.caveat = reason.what();
      has_graph = false;
    }
    spent_ += budget.elapsed().count();
    if (analysis_.best.verdict == Verdict::optimal) {
      analysis_.best.score = checked_score(analysis_.best.moves);
      analysis_.best.lower_bound = analysis_.best.score.length;
    }
    for (auto& [moves, score] : analysis_.solutions.value) score = checked_score(moves);
    return has_graph;
  }

  Score checked_score(Moves moves) const {
    const Replay replay = level_.replay(moves);
    if (replay.status != Status::won) throw std::logic_error("the graph's solution does not win");
    return replay.score;
  }

  /// The level's solver prunes, so it can succeed where visiting the whole graph did not.
  void run_solver(bool has_graph) {
    analysis_.best = level_.solve({next_limits(), Solver::tuned, {}});
    const Solution& best = analysis_.best;
    spent_ += best.seconds;
    if (options_.solutions > 0) {
      analysis_.solutions = {{}, Certainty::at_least};
      if (has_solution(best.verdict)) analysis_.solutions.value.push_back({best.moves, best.score});
      if (best.verdict == Verdict::unsolvable ||
          (best.verdict == Verdict::optimal && options_.solutions == 1)) {
        analysis_.solutions.certainty = Certainty::exact;
      }
    }
    if (!has_graph && best.verdict != Verdict::optimal) return;

    analysis_.optimal_solutions = {has_solution(best.verdict) ? "1" : "0", Certainty::at_least};
    if (best.verdict == Verdict::optimal && has_graph) count_solutions();
    if (best.verdict != Verdict::unsolvable) return;
    analysis_.optimal_solutions.certainty = Certainty::exact;
    analysis_.dead_states = analysis_.states;
    analysis_.earliest_fatal = {{}, Certainty::exact};
    analysis_.choices = {{}, Certainty::exact};
    for (auto& [depth, counts] : analysis_.depths)
      counts.dead += std::exchange(counts.undecided, 0);
  }

  void count_solutions() {
    Budget budget(next_limits());
    if (auto count = count_best_solutions(level_, analysis_.best, budget))
      analysis_.optimal_solutions = {std::move(*count), Certainty::exact};
    spent_ += budget.elapsed().count();
  }

  const Level& level_;
  const AnalysisOptions& options_;
  double spent_ = 0;  // seconds
  Analysis analysis_;
};

}  // namespace

std::string_view word(Certainty certainty) {
  constexpr std::array<std::string_view, 4> kWords{"unknown", "exact", "at_least", "at_most"};
  return kWords[static_cast<std::size_t>(certainty)];
}

bool Analysis::is_settled() const {
  const auto is_open = [](const Need& need) { return need.effect == Need::Effect::unknown; };
  return is_complete && solutions.certainty != Certainty::at_least &&
         !(needs && std::ranges::any_of(*needs, is_open));
}

std::optional<std::string> count_best_solutions(const Level& level, const Solution& best,
                                                Budget& budget) {
  std::optional<std::string> count;
  try {
    run_within_limits([&] {
      level.explorable().explore(budget, [&](MoveGraph& graph) {
        GraphStatistics statistics(graph, budget);
        statistics.count_solutions(best.score.length);
        count = statistics.count();
      });
    });
  } catch (const Unpredictable&) {
    return std::nullopt;
  }
  return count;
}

Analysis analyse(const Level& level, const AnalysisOptions& options) {
  return LevelAnalyser(level, options).run();
}

}  // namespace gridproof
