#include "gridproof/search/algorithms/anytime.hpp"

#include <algorithm>
#include <array>

#include "gridproof/search/algorithms/a_star.hpp"
#include "gridproof/search/algorithms/deepening_breadth_first.hpp"
#include "gridproof/search/algorithms/exploration.hpp"
#include "gridproof/search/algorithms/neighbourhood_search.hpp"
#include "gridproof/search/algorithms/widening_beams.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {
namespace {

/// Runs several searches in turns, by stride scheduling: each has a clock that its work advances in
/// inverse proportion to its share, and the one whose clock is earliest goes next.
template <class ExactSearch>
class AnytimeSearch {
 public:
  AnytimeSearch(const KeyedSpace& exact, const KeyedSpace& rough, const AnytimePlan& plan,
                SearchProgress& progress)
      : exact_space_(exact),
        rough_(rough),
        budget_(exact.pool.budget()),
        plan_(plan),
        progress_(progress),
        takes_any_(plan.takes_any || budget_.takes_any()) {
    const bool only_proves = plan.proof_share == 0 || budget_.only_proves();
    is_over_[kExact] = !budget_.seeks_proof() && !only_proves;
    is_over_[kExplore] = only_proves || !(plan.has_guide || plan.has_facts || plan.has_macro_moves);
    is_over_[kBeam] = only_proves || !plan.has_guide;
    is_over_[kShorten] = only_proves;
    // Most levels are small, and are proved before any other search would be of use.
    const int microseconds = budget_.counts_states() ? AnytimePlan().head_start : plan.head_start;
    const std::uint64_t head_start = takes_any_ ? 100 : microseconds / plan.state_cost;
    clocks_[kExplore] = head_start * kStride / shares()[kExact];
  }

  void run(std::optional<Trail> known) {
    if (known && std::ssize(*known) < cutoff()) adopt(rough_, *known);
    if (known && std::ssize(*known) == cutoff()) best_ = std::move(*known);
    while (!is_done()) {
      const std::optional<Role> role = next_role();
      if (!role && memory_limit_hit_ && !(takes_any_ && progress_.upper_bound))
        throw LimitReached(*memory_limit_hit_);
      if (!role) return;
      const std::optional<Limit> limit = run_within_limits([&] { take_turn(*role); });
      if (limit && limit != Limit::memory && limit != Limit::capacity) throw LimitReached(*limit);
      if (limit || is_memory_short()) {
        memory_limit_hit_ = limit.value_or(Limit::memory);
        if (!limit && takes_any_) {
          retire(kExact);
        } else {
          make_room(limit ? *role : kExplore);
        }
      }
    }
  }

 private:
  enum Role : std::uint8_t { kExact, kExplore, kBeam, kShorten };
  static constexpr std::array kRoles{kExact, kExplore, kBeam, kShorten};
  static constexpr std::uint64_t kStride = 1 << 16;

  template <class T>
  using ByRole = std::array<T, kRoles.size()>;

  int cutoff() const { return progress_.upper_bound.value_or(kLost); }

  bool is_done() {
    if (progress_.upper_bound && !quick_pass_end_) {
      // A first solution may be long, so a quick pass to shorten it comes before all else.
      constexpr int kMicrosecondsPerMove = 2000;
      const std::uint64_t per_move = std::max(30, kMicrosecondsPerMove / (plan_.state_cost + 1));
      quick_pass_end_ = work_ + std::max(work_ / 2, per_move * cutoff());
    }
    return progress_.lower_bound >= cutoff() || progress_.lower_bound > budget_.longest() ||
           progress_.effort.expanded >= plan_.most_expanded || (takes_any_ && is_quick_pass_over());
  }

  bool is_quick_pass_over() const { return quick_pass_end_ && work_ >= *quick_pass_end_; }

  ByRole<int> shares() const {
    if (progress_.upper_bound && takes_any_) return {1, 0, 3, 3};
    if (progress_.upper_bound && !plan_.has_bound && !is_quick_pass_over()) return {5, 0, 1, 1};
    if (progress_.upper_bound) return {4 * plan_.proof_share + 1, 0, plan_.has_bound ? 4 : 1, 1};
    // With no bound to prune it, a beam finds fewer first solutions than an exploration does.
    if (!plan_.has_bound) {
      const int beam = is_over_[kExplore] ? 8 : 0;
      return {takes_any_ ? 1 : 20, 8, beam, 0};
    }
    // A long search may never finish, so finding some solution becomes as urgent as the proof.
    constexpr std::uint64_t kLongSearch = 500'000;
    const bool is_urgent = takes_any_ || progress_.effort.expanded > kLongSearch;
    return {is_urgent ? 3 : 3 * plan_.proof_share + 1, 1, 3, 0};
  }

  bool is_ready(Role role) const {
    return !is_over_[role] && shares()[role] > 0 && (role != kShorten || !best_.empty()) &&
           (role == kExact || !is_memory_kept_for_proof_);
  }

  std::optional<Role> next_role() {
    std::optional<Role> next;
    for (const Role role : kRoles) {
      if (is_ready(role) && (!next || clocks_[role] < clocks_[*next])) next = role;
    }
    // A search earns no turns by waiting.
    for (const Role role : kRoles) {
      if (next && !is_ready(role)) clocks_[role] = clocks_[*next];
    }
    return next;
  }

  void take_turn(Role role) {
    switch (role) {
      case kExact: return prove();
      case kExplore: return explore();
      case kBeam:
        if (!beams_) beams_.emplace(rough_.pool, rough_.root, plan_.has_two_guides);
        if (advance(role, *beams_)) shortener_.reset();
        if (beams_->is_spent()) retire(role);
        return;
      case kShorten:
        if (!shortener_) shortener_.emplace(rough_.pool, best_);
        advance(role, *shortener_);
        if (shortener_->is_spent()) retire(role);
        return;
    }
  }

  void prove() {
    if (!exact_) exact_.emplace(exact_space_.pool, exact_space_.root);
    if (advance(kExact, *exact_)) {
      progress_.lower_bound = cutoff();
    } else {
      progress_.lower_bound = std::clamp(exact_->lower_bound(), progress_.lower_bound, cutoff());
    }
  }

  /// Macro moves may guess. After a wrong guess it starts again, as the space may now know better.
  void explore() {
    constexpr int kMostWrongGuesses = 50;
    if (!explorer_) explorer_.emplace(rough_.pool, rough_.root);
    advance(kExplore, *explorer_);
    if (explorer_->was_misled() && ++wrong_guesses_ < kMostWrongGuesses) return explorer_.reset();
    if (progress_.upper_bound || explorer_->was_misled() || explorer_->is_spent()) retire(kExplore);
  }

  template <class Search>
  bool advance(Role role, Search& search) {
    const WorkerPool& pool = role == kExact ? exact_space_.pool : rough_.pool;
    const std::uint64_t before = search.expanded();
    const std::uint64_t started = pool.nanoseconds();
    const std::optional<Trail> found = search.advance(cutoff());
    const std::uint64_t work = search.expanded() - before;
    // The searches share whichever is scarce: states, or else time if the space counts it.
    const std::uint64_t time = budget_.counts_states() ? 0 : pool.nanoseconds() - started;
    const std::uint64_t cost = time > 0 ? time * kStride / 1000 / plan_.state_cost : work * kStride;
    clocks_[role] += std::max(cost, kStride) / shares()[role];
    work_ += cost / kStride;
    Effort& effort = progress_.effort;
    effort.expanded += work;
    effort.states = std::max(effort.states, (exact_ ? exact_->size() : 0) + rough_states());
    if (!found || std::ssize(*found) >= cutoff()) return false;
    adopt(role == kExact ? exact_space_ : rough_, *found);
    if (role != kExplore) explorer_.reset();
    return true;
  }

  void adopt(const KeyedSpace& space, const Trail& trail) {
    space.on_better(trail);
    progress_.upper_bound = static_cast<int>(trail.size());
    best_ = trail;
  }

  std::uint64_t rough_states() const {
    const auto size = [](const auto& search) { return search ? search->size() : 0; };
    return size(explorer_) + size(beams_) + size(shortener_);
  }

  void drop(Role role) {
    if (role == kExact) exact_.reset();
    if (role == kExplore) explorer_.reset();
    if (role == kBeam) beams_.reset();
    if (role == kShorten) shortener_.reset();
  }

  void retire(Role role) {
    drop(role);
    is_over_[role] = true;
  }

  /// A proof cannot go on once an allocation has failed, so the others must give way before that.
  bool is_memory_short() {
    constexpr std::uint64_t kStatesWorthFreeing = 10'000;
    return exact_ && rough_states() > kStatesWorthFreeing &&
           budget_.memory_left() < budget_.peak_bytes();
  }

  /// The others give way to a proof if one is wanted, and start again if it runs out of memory too.
  void make_room(Role wanting) {
    const bool is_between_both = wanting != kExact && !is_over_[kExact];
    is_memory_kept_for_proof_ = is_between_both && !takes_any_;
    if (is_between_both) {
      for (const Role role : {kExplore, kBeam, kShorten}) drop(role);
    }
    if (!is_memory_kept_for_proof_) retire(is_between_both ? kExact : wanting);
  }

  const KeyedSpace& exact_space_;
  const KeyedSpace& rough_;
  Budget& budget_;
  const AnytimePlan& plan_;
  SearchProgress& progress_;
  bool takes_any_;

  std::optional<ExactSearch> exact_;
  std::optional<Exploration> explorer_;
  std::optional<WideningBeams> beams_;
  std::optional<NeighbourhoodSearch> shortener_;
  ByRole<std::uint64_t> clocks_{};
  ByRole<bool> is_over_{};
  Trail best_;
  int wrong_guesses_ = 0;
  std::uint64_t work_ = progress_.effort.expanded;  // in states of the usual cost
  std::optional<std::uint64_t> quick_pass_end_;
  bool is_memory_kept_for_proof_ = false;
  std::optional<Limit> memory_limit_hit_;
};

}  // namespace

void close_gap(const KeyedSpace& exact, const KeyedSpace& rough, std::optional<Trail> known,
               const AnytimePlan& plan, SearchProgress& progress) {
  if (plan.has_bound) {
    AnytimeSearch<AStar>(exact, rough, plan, progress).run(std::move(known));
  } else {
    AnytimeSearch<DeepeningBreadthFirst>(exact, rough, plan, progress).run(std::move(known));
  }
}

}  // namespace gridproof
