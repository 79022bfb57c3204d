#include "gridproof/tools/vary/appraiser.hpp"

#include <algorithm>
#include <iterator>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {
namespace {

/// Setting up a search takes about as long as expanding this many states.
constexpr std::int64_t kWorkToStart = 100;

/// Missing the length by one move is worse than missing everything else.
constexpr std::int64_t kMissPerMove = std::int64_t{1} << 24;
constexpr std::int64_t kMissPerRule = 1 << 12;

/// Walks along a solution, and calls `visit(spot, is_action)` for each move.
template <class Visit>
void walk_along(MoveGraph& graph, Moves moves, Visit visit) {
  StateId at = 0;
  for (const std::string& move : moves) {
    const std::vector<std::string> names = graph.names(at);
    const auto branch = std::ranges::find(names, move) - names.begin();
    // The graph of a game lacks restart and undo, which a rare solution needs.
    if (branch == std::ssize(names)) return;
    visit(graph.spots(at)[branch], !graph.actions(at)[branch].empty());
    at = graph.branches(at, std::nullopt)[branch].to;
    if (at == StateGraph::kWon) return;
  }
}

}  // namespace

Appraiser::Appraiser(const VariationRequest& request, const Origin& origin, const Pieces& pieces,
                     const Limits& limits)
    : request_(request),
      origin_(origin),
      pieces_(pieces),
      limits_{.memory = limits.memory, .cancelled = limits.cancelled} {}

void Appraiser::set_limits(Clock::time_point deadline, std::int64_t most_work) {
  deadline_ = deadline;
  most_work_ = most_work;
}

void Appraiser::check_time() const {
  if (limits_.cancelled != nullptr && *limits_.cancelled) throw LimitReached(Limit::cancelled);
  if (Clock::now() >= deadline_) throw LimitReached(Limit::time);
}

Limits Appraiser::limits() const {
  Limits limits = limits_;
  limits.time = deadline_ - Clock::now();
  limits.work = most_work_;
  return limits;
}

bool Appraiser::is_allowed(const Draft* draft) {
  check_time();
  ++work_;
  if (draft == nullptr || draft->shortfall() > 0) return false;
  Pieces changed;
  std::ranges::set_symmetric_difference(pieces_, draft->pieces(), std::back_inserter(changed));
  return std::ranges::all_of(changed, [&](const Piece& piece) {
    return origin_.is_fixed[piece.cell] == 0 &&
           (origin_.changeable.empty() || std::ranges::count(origin_.changeable, piece.name) > 0);
  });
}

Solution Appraiser::solve(const Level& level, int longest) {
  SolveOptions options{limits(), Solver::tuned, {}};
  options.limits.longest = longest;
  options.limits.only_proves = true;
  Solution solution = level.solve(options);
  // This throws if the deadline cut the search short, so that timing never affects a result.
  check_time();
  const auto expanded = static_cast<std::int64_t>(solution.effort.expanded);
  work_ += kWorkToStart + (solution.limit == Limit::time ? most_work_ : expanded);
  return solution;
}

Candidate Appraiser::appraise(DraftPtr draft, int least_par) {
  return appraise(std::move(draft), {std::max(least_par, 1), request_.length.max});
}

Candidate Appraiser::appraise(DraftPtr draft, Range wanted) {
  ++drafts_;
  const auto level = draft->level({});
  Solution best = solve(*level, wanted.max);
  const int par = origin_.factory.brief.par_of(best).value_or(0);
  if (wanted.miss(par) == 0) return assess(std::move(draft), *level, std::move(best), par);
  Candidate unproved;
  unproved.draft = std::move(draft);
  return unproved;
}

Candidate Appraiser::assess(DraftPtr draft, const Level& level, Solution best, int par) {
  Candidate candidate{.draft = std::move(draft),
                      .miss = kMissPerMove * request_.length.miss(par),
                      .par = par,
                      .moves = best.moves,
                      .actions = 0,
                      .spots = {},
                      .work = static_cast<std::int64_t>(best.effort.expanded)};
  if (!level.has_moves()) return candidate;
  find_actions(level, candidate);
  if (candidate.is_met()) candidate.miss = miss_of_rules(level, par);
  if (candidate.is_met() && request_.is_unique) {
    Budget budget(limits());
    const std::optional<std::string> count = count_best_solutions(level, best, budget);
    work_ += kWorkToStart + candidate.work;
    // The miss grows about as the logarithm of the count.
    candidate.miss = count ? std::min(9 * (std::ssize(*count) - 1) + (count->front() - '1'),
                                      std::ptrdiff_t{kMissPerRule - 1})
                           : Candidate::kUnproved;
  }
  check_time();
  return candidate;
}

void Appraiser::find_actions(const Level& level, Candidate& candidate) {
  std::vector<Spot> steps;
  Limits unhurried = limits();
  unhurried.work.reset();
  Budget budget(unhurried);
  try {
    const auto limit = run_within_limits([&] {
      level.explorable().explore(budget, [&](MoveGraph& graph) {
        steps.clear();
        candidate.spots.clear();
        walk_along(graph, candidate.moves, [&](Spot spot, bool is_action) {
          (is_action ? candidate.spots : steps).push_back(spot);
        });
      });
    });
    if (limit) candidate.miss = Candidate::kUnproved;
  } catch (const Unpredictable&) {
    // Chance that cannot affect a win still hides what the keys do. Then all count as steps.
    candidate.spots.clear();
  }
  work_ += kWorkToStart + std::int64_t{4} * candidate.par;
  candidate.actions = static_cast<int>(candidate.spots.size());
  if (candidate.spots.empty()) candidate.spots = std::move(steps);
  std::ranges::sort(candidate.spots);
}

/// A rule that the shortest solutions need is halfway to one that all solutions need.
std::int64_t Appraiser::miss_of_rules(const Level& level, int par) {
  std::int64_t miss = 0;
  for (const int line : request_.needed_rules) {
    const Solution without = solve(*level.scripted().avoiding_rule(line), Range::kOpen);
    if (without.verdict != Verdict::unsolvable)
      miss += kMissPerRule * (without.lower_bound > par ? 1 : 2);
  }
  return miss;
}

bool Appraiser::may_be_removed(const Draft& with, const Draft& without) {
  if (!is_allowed(&without)) return false;
  if (request_.is_tidy) return true;
  Pieces removed;
  std::ranges::set_difference(with.pieces(), without.pieces(), std::back_inserter(removed));
  return std::ranges::none_of(removed, [&](const Piece& piece) {
    return std::ranges::any_of(std::ranges::equal_range(pieces_, piece.cell, {}, &Piece::cell),
                               [&](const Piece& own) { return own.name == piece.name; });
  });
}

bool Appraiser::tidy(Candidate& candidate) {
  bool is_settled = true;
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    is_settled = true;
    const std::vector<Draft::Remover> removers = candidate.draft->removers();
    for (std::size_t index = removers.size(); index-- > 0;) {
      DraftPtr less = removers[index](*candidate.draft);
      if (!less || !may_be_removed(*candidate.draft, *less)) continue;
      const auto level = less->level({});
      Solution best = solve(*level, candidate.par);
      const bool is_decided = best.verdict == Verdict::optimal ||
                              best.verdict == Verdict::unsolvable ||
                              best.lower_bound > candidate.par;
      is_settled &= is_decided;
      if (origin_.factory.brief.par_of(best) != candidate.par) continue;
      Candidate tidier = assess(std::move(less), *level, std::move(best), candidate.par);
      if (!tidier.is_met()) continue;
      candidate = std::move(tidier);
      has_changed = true;
    }
  }
  return is_settled;
}

}  // namespace gridproof
