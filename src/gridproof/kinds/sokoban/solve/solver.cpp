#include "gridproof/kinds/sokoban/solve/solver.hpp"

#include "gridproof/kinds/sokoban/solve/feature_search.hpp"
#include "gridproof/kinds/sokoban/solve/move_search.hpp"
#include "gridproof/kinds/sokoban/solve/push_search.hpp"
#include "gridproof/kinds/sokoban/solve/shortener.hpp"

namespace gridproof::sokoban {
namespace {

/// Runs the searches in turns, by stride scheduling: each has a clock that its work advances in
/// inverse proportion to its share, and the one whose clock is earliest goes next.
class Portfolio {
 public:
  Portfolio(Problem& problem, const Task& task, Outcome<Heading>& outcome)
      : problem_(problem),
        budget_(problem.meter.budget()),
        task_(task),
        outcome_(outcome),
        prover_(task.metric == Metric::moves ? kMoves : kPushes) {
    is_over_[kMoves] = prover_ != kMoves;
    if (!budget_.seeks_proof()) is_over_[kMoves] = is_over_[kPushes] = true;
    // Most levels are small, and are proved before any other search would be of use.
    clocks_.fill(3 * kMillisecond);
    clocks_[prover_] = 0;
  }

  void run() {
    outcome_.lower_bound = problem_.forward.bound.of(problem_.start);
    for (const Steps& steps : task_.known) offer(pushes_in(steps));
    if (outcome_.lower_bound == 0) offer({});
    std::optional<Limit> shortage;
    while (!is_done()) {
      const std::optional<Role> role = next_role();
      if (!role && shortage && !(budget_.takes_any() && best_)) throw LimitReached(*shortage);
      if (!role) return;
      const std::optional<Limit> limit = run_within_limits([&] { take_turn(*role); });
      if (limit && limit != Limit::memory && limit != Limit::capacity) throw LimitReached(*limit);
      if (!limit) continue;
      shortage = shortage.value_or(*limit);
      make_room(*role);
    }
  }

 private:
  enum Role : std::uint8_t { kMoves, kPushes, kFeatures, kShorten };
  static constexpr std::array kRoles{kMoves, kPushes, kFeatures, kShorten};

  static constexpr int kProofShare = 12;

  template <class T>
  using ByRole = std::array<T, kRoles.size()>;

  int cutoff() const { return outcome_.upper_bound.value_or(kLost); }

  bool is_done() const {
    return outcome_.lower_bound >= cutoff() || outcome_.lower_bound > budget_.longest() ||
           (budget_.takes_any() && best_ && problem_.meter.total() > quick_pass_end_);
  }

  ByRole<int> shares() const {
    const bool takes_any = budget_.takes_any();
    // A search by pushes is good at tight levels, and at showing that there is no solution.
    // It does either soon, or else most likely never.
    const int features = takes_any && problem_.meter.total() > 2000 * kMillisecond ? 48 : 12;
    ByRole<int> shares =
        best_ ? ByRole<int>{0, 0, 0, takes_any ? 8 : 2} : ByRole<int>{1, 3, features, 0};
    if (!best_ && !takes_any) shares[prover_] = kProofShare;
    // While the bounds are far apart, a shorter solution is more likely than a proof.
    if (best_)
      shares[prover_] = !takes_any && outcome_.lower_bound >= cutoff() / 2 ? kProofShare / 2 : 1;
    return shares;
  }

  std::optional<Role> next_role() {
    const auto is_ready = [&](Role role) { return !is_over_[role] && shares()[role] > 0; };
    std::optional<Role> next;
    for (const Role role : kRoles) {
      if (is_ready(role) && (!next || clocks_[role] < clocks_[*next])) next = role;
    }
    // A search earns no turns by waiting.
    for (const Role role : kRoles) {
      if (next && !is_ready(role)) clocks_[role] = std::max(clocks_[role], clocks_[*next]);
    }
    return next;
  }

  std::unique_ptr<Search> start(Role role) {
    switch (role) {
      case kMoves: return std::make_unique<MoveSearch>(problem_);
      case kPushes: return std::make_unique<PushSearch>(problem_);
      case kFeatures: return std::make_unique<FeatureSearch>(problem_);
      case kShorten: break;
    }
    return std::make_unique<Shortener>(problem_, task_.metric, best_.value_or(Pushes()));
  }

  void take_turn(Role role) {
    WorkMeter& meter = problem_.meter;
    const std::int64_t before = meter.total();
    const int share = shares()[role];
    if (!searches_[role]) searches_[role] = start(role);
    Search& search = *searches_[role];
    std::optional<Pushes> found;
    while (!found && !search.is_spent() && meter.total() < before + kMillisecond) {
      meter.add(20);
      found = search.advance(cutoff());
      count_effort(role);
    }
    clocks_[role] += (meter.total() - before) / share;
    // The fewest pushes are a bound on the moves too.
    outcome_.lower_bound = std::max(outcome_.lower_bound, std::min(search.lower_bound(), cutoff()));
    if (search.is_spent()) retire(role);
    if (found && offer(std::move(*found)) && role != kShorten) drop(kShorten);
  }

  void count_effort(Role role) {
    const Effort now = searches_[role]->effort();
    outcome_.effort.expanded += now.expanded - efforts_[role].expanded;
    stored_ += now.states - efforts_[role].states;
    outcome_.effort.states = std::max(outcome_.effort.states, stored_);
    efforts_[role] = now;
  }

  void drop(Role role) {
    searches_[role].reset();
    stored_ -= std::exchange(efforts_[role], {}).states;
  }

  void retire(Role role) {
    drop(role);
    is_over_[role] = true;
  }

  /// The search in feature space needs little memory, so the exact ones give way to it.
  void make_room(Role wanting) {
    const Role largest = efforts_[kMoves].states > efforts_[kPushes].states ? kMoves : kPushes;
    drop(wanting);
    retire(wanting == kFeatures && searches_[largest] ? largest : wanting);
  }

  /// Returns whether it is the best solution so far.
  bool offer(Pushes pushes) {
    Steps steps = problem_.maze.steps_of(problem_.start, pushes);
    const auto cost =
        static_cast<int>(task_.metric == Metric::moves ? steps.size() : pushes.size());
    if (cost >= cutoff()) return false;
    if (!best_) {
      // A first solution may be long, so even a caller who takes any gets a quick pass.
      quick_pass_end_ = problem_.meter.total() * 3 / 2 + 2 * kMillisecond * std::ssize(pushes);
      for (const Role role : {kPushes, kFeatures}) {
        if (role != prover_) retire(role);
      }
    }
    best_ = std::move(pushes);
    outcome_.set_solved(std::move(steps));
    outcome_.upper_bound = cost;
    if (task_.on_better) task_.on_better(outcome_.moves);
    return true;
  }

  Pushes pushes_in(const Steps& steps) const {
    Pushes pushes;
    Layout layout = problem_.start;
    for (const Heading heading : steps) {
      layout.player = problem_.maze.next(layout.player, heading);
      if (!layout.boxes.has(layout.player)) continue;
      layout.boxes.move(layout.player, problem_.maze.next(layout.player, heading));
      pushes.push_back({layout.player, heading});
    }
    return pushes;
  }

  Problem& problem_;
  Budget& budget_;
  const Task& task_;
  Outcome<Heading>& outcome_;
  Role prover_;

  ByRole<std::unique_ptr<Search>> searches_;
  ByRole<Effort> efforts_{};
  ByRole<std::int64_t> clocks_{};
  ByRole<bool> is_over_{};
  std::uint64_t stored_ = 0;
  std::optional<Pushes> best_;
  std::int64_t quick_pass_end_ = 0;
};

/// Whether a box or a goal that counts is where the player can never get, and lacks the other.
bool has_stranded_piece(const Board& board, const Area& range) {
  const Area in_play = area_in_play(board);
  bool is_stranded = false;
  for_each_cell(board.size(), [&](Cell cell) {
    is_stranded |= in_play[cell] != 0 && range[cell] == 0 &&
                   holds(board[cell], kBox) != holds(board[cell], kGoal);
  });
  return is_stranded;
}

}  // namespace

Outcome<Heading> solve(const Task& task, Budget& budget) {
  Outcome<Heading> outcome;
  const Budget::Watch watch(budget, outcome);
  outcome.limit = run_within_limits([&] {
    const Cell player = find_player(task.board).value_or(Cell{});
    const Area range = player_range(task.board, player);
    if (has_stranded_piece(task.board, range)) {
      outcome.lower_bound = kLost;
      return;
    }
    Problem problem(task.board, range, player, budget);
    Portfolio(problem, task, outcome).run();
  });
  if (outcome.lower_bound >= outcome.upper_bound.value_or(kLost)) {
    outcome.verdict = outcome.upper_bound ? Verdict::optimal : Verdict::unsolvable;
    outcome.limit.reset();
  } else if (outcome.lower_bound > budget.longest() && !outcome.limit) {
    outcome.limit = Limit::capacity;
  }
  return outcome;
}

}  // namespace gridproof::sokoban
