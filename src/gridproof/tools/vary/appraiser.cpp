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

SolutionSpots spots_along(MoveGraph& graph, Moves moves) {
  SolutionSpots spots;
  StateId at = 0;
  for (const std::string& move : moves) {
    const std::vector<std::string> names = graph.names(at);
    const auto branch = std::ranges::find(names, move) - names.begin();
    // The graph of a game lacks restart and undo, which a rare solution needs.
    if (branch == std::ssize(names)) break;
    (graph.actions(at)[branch].empty() ? spots.steps : spots.actions)
        .push_back(graph.spots(at)[branch]);
    at = graph.branches(at, std::nullopt)[branch].to;
    if (at == StateGraph::kWon) break;
  }
  return spots;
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

Limits Appraiser::limits(int longest) const {
  Limits limits = limits_;
  limits.time = deadline_ - Clock::now();
  limits.work = most_work_;
  limits.longest = longest;
  return limits;
}

Pieces Appraiser::changes_in(const Draft& draft) const {
  Pieces changed;
  std::ranges::set_symmetric_difference(pieces_, draft.pieces(), std::back_inserter(changed));
  return changed;
}

bool Appraiser::is_allowed(const Draft* draft) {
  check_time();
  ++work_;
  if (draft == nullptr || draft->shortfall() > 0) return false;
  return std::ranges::all_of(changes_in(*draft), [&](const Piece& piece) {
    return origin_.is_fixed[piece.cell] == 0 &&
           (origin_.changeable.empty() || std::ranges::count(origin_.changeable, piece.name) > 0);
  });
}

bool Appraiser::is_won_by(const Draft& draft, Moves moves) {
  work_ += 1 + std::ssize(moves) / 4;
  return draft.is_won_by(moves);
}

void Appraiser::charge(const Solution& search) {
  // This throws if the deadline cut the search short, so that timing never affects a result.
  check_time();
  const auto expanded = static_cast<std::int64_t>(search.effort.expanded);
  work_ += kWorkToStart + (search.limit == Limit::time ? most_work_ : expanded);
}

Solution Appraiser::solve(const Level& level, int longest) {
  SolveOptions options{limits(longest), Solver::tuned, {}};
  options.limits.only_proves = true;
  Solution solution = level.solve(options);
  charge(solution);
  return solution;
}

Appraiser::Proof Appraiser::prove(const Draft& draft, int longest, std::int64_t likely_work) {
  // A quick proof that gives up is wasted.
  constexpr std::int64_t kMostForQuickProof = 1500;
  if (auto quick =
          likely_work < kMostForQuickProof ? draft.prove_quickly(limits(longest)) : std::nullopt) {
    charge(quick->best);
    return {std::move(quick->best), nullptr, std::move(quick->spots)};
  }
  std::unique_ptr<const Level> level = draft.level({});
  return {solve(*level, longest), std::move(level), {}};
}

Candidate Appraiser::appraise(DraftPtr draft, Range wanted, std::int64_t likely_work) {
  ++drafts_;
  Proof proof = prove(*draft, wanted.max, likely_work);
  const int par = origin_.factory.brief.par_of(proof.best).value_or(0);
  if (par > 0 && wanted.miss(par) == 0) return assess(std::move(draft), std::move(proof), par);
  Candidate unproved;
  unproved.draft = std::move(draft);
  return unproved;
}

Candidate Appraiser::assess(DraftPtr draft, Proof proof, int par) {
  auto& [best, level, spots] = proof;
  if (level && level->has_moves()) spots = spots_of(*level, best.moves);
  std::int64_t miss = kMissPerMove * request_.length.miss(par);
  if (miss == 0 && (request_.is_unique || !request_.needed_rules.empty())) {
    if (!level) level = draft->level({});
    miss = miss_of_rules(*level, par);
    if (miss == 0 && request_.is_unique) miss = miss_of_uniqueness(*level, best);
  }
  check_time();
  Candidate candidate{.draft = std::move(draft),
                      .miss = miss,
                      .par = par,
                      .moves = std::move(best.moves),
                      .actions = static_cast<int>(spots.actions.size()),
                      .spots = std::move(spots.actions.empty() ? spots.steps : spots.actions),
                      .work = static_cast<std::int64_t>(best.effort.expanded)};
  std::ranges::sort(candidate.spots);
  return candidate;
}

SolutionSpots Appraiser::spots_of(const Level& level, Moves moves) {
  work_ += kWorkToStart + 4 * std::ssize(moves);
  SolutionSpots spots;
  Budget budget({.time = limits().time, .memory = limits_.memory, .cancelled = limits_.cancelled});
  try {
    level.explorable().explore(budget,
                               [&](MoveGraph& graph) { spots = spots_along(graph, moves); });
  } catch (const Unpredictable&) {
    return {};  // chance that cannot affect a win may still hide what the keys do
  }
  return spots;
}

/// It grows about as the logarithm of the number of shortest solutions.
std::int64_t Appraiser::miss_of_uniqueness(const Level& level, const Solution& best) {
  Budget budget(limits());
  const std::optional<std::string> count = count_best_solutions(level, best, budget);
  work_ += kWorkToStart + static_cast<std::int64_t>(best.effort.expanded);
  const std::int64_t miss =
      count ? 9 * (std::ssize(*count) - 1) + (count->front() - '1') : kMissPerRule;
  return std::min(miss, kMissPerRule - 1);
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

/// Most changes are idle, so it tries many at once, and halves a set that cannot be undone.
void Appraiser::undo_idle_changes(Candidate& candidate) {
  std::vector<Cell> cells;
  for (const Piece& piece : changes_in(*candidate.draft)) {
    if (cells.empty() || cells.back() != piece.cell) cells.push_back(piece.cell);
  }
  for (std::vector<std::span<const Cell>> open{cells}; !open.empty();) {
    const std::span<const Cell> some = open.back();
    open.pop_back();
    DraftPtr draft = candidate.draft->restored(some);
    if (!is_allowed(draft.get())) continue;
    if (is_won_by(*draft, candidate.moves)) {
      Candidate plainer =
          appraise(std::move(draft), {candidate.par, candidate.par}, candidate.work);
      if (plainer.is_met() && plainer.actions >= candidate.actions) {
        candidate = std::move(plainer);
        continue;
      }
    }
    if (some.size() > 1)
      open.insert(open.end(), {some.first(some.size() / 2), some.subspan(some.size() / 2)});
  }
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
      Proof proof = prove(*less, candidate.par, candidate.work);
      const Solution& best = proof.best;
      const bool is_decided = best.verdict == Verdict::optimal ||
                              best.verdict == Verdict::unsolvable ||
                              best.lower_bound > candidate.par;
      is_settled &= is_decided;
      if (origin_.factory.brief.par_of(best) != candidate.par) continue;
      Candidate tidier = assess(std::move(less), std::move(proof), candidate.par);
      if (!tidier.is_met() || (!request_.is_tidy && tidier.actions < candidate.actions)) continue;
      candidate = std::move(tidier);
      has_changed = true;
    }
  }
  return is_settled;
}

}  // namespace gridproof
