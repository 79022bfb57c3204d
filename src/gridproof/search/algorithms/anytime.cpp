#include "gridproof/search/algorithms/anytime.hpp"

#include "gridproof/search/algorithms/a_star.hpp"
#include "gridproof/search/algorithms/beam.hpp"
#include "gridproof/search/algorithms/parallel_breadth_first.hpp"
#include "gridproof/search/outcome.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof {
namespace {

template <class ExactSearch>
class AnytimeSearch {
 public:
  AnytimeSearch(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
                const TrailListener& on_better)
      : pool_(pool), root_(root), plan_(plan), progress_(progress), on_better_(on_better) {}

  void run() {
    exact_ = std::make_unique<ExactSearch>(pool_, root_);
    while (!is_done()) {
      if (is_beams_turn()) {
        // A beam that runs out of memory is tried again once the exact search has been dropped.
        if (ran_out_of_memory([&] { advance_beam(); })) {
          beam_.reset();
          beams_fit_ = false;
          if (!exact_) throw LimitReached(memory_limit_hit_);
        }
      } else if (ran_out_of_memory([&] { advance_exact(); })) {
        exact_.reset();
        beams_fit_ = true;
        if (plan_.proof_share == 0) throw LimitReached(memory_limit_hit_);
      }
    }
  }

 private:
  static constexpr std::size_t kFirstWidth = 64;
  static constexpr std::size_t kWidthToTryBothGuides = 1000;
  static constexpr std::uint64_t kLongSearch = 500'000;
  static constexpr std::size_t kWidening = 3;

  int cutoff() const { return progress_.upper_bound.value_or(kLost); }

  bool takes_any() const { return plan_.takes_any || pool_.budget().takes_any(); }

  bool is_done() const {
    return progress_.lower_bound >= cutoff() || progress_.lower_bound > pool_.budget().longest() ||
           progress_.effort.expanded >= plan_.most_expanded ||
           (progress_.upper_bound && takes_any());
  }

  bool is_beams_turn() const {
    if (plan_.proof_share == 0 || !beams_fit_) return false;
    // A long search may never finish, so beams get more turns until there is a solution to show.
    const bool is_urgent =
        takes_any() || (!progress_.upper_bound && progress_.effort.expanded > kLongSearch);
    const int share = is_urgent ? 1 : plan_.proof_share;
    return !exact_ || beam_expanded_ * share < exact_->expanded();
  }

  /// Runs `step`, and returns whether it ran out of memory or capacity. Other limits are rethrown.
  template <class Step>
  bool ran_out_of_memory(Step step) {
    const std::optional<Limit> limit = run_within_limits(step);
    if (!limit) return false;
    if (limit != Limit::memory && limit != Limit::capacity) throw LimitReached(*limit);
    memory_limit_hit_ = *limit;
    return true;
  }

  void advance_exact() {
    if (advance(*exact_)) {
      progress_.lower_bound = cutoff();
    } else {
      progress_.lower_bound = std::clamp(exact_->lower_bound(), progress_.lower_bound, cutoff());
    }
  }

  void advance_beam() {
    if (!beam_) beam_ = std::make_unique<Beam>(pool_, root_, width_, !ranks_by_bound_);
    const std::uint64_t before = beam_->expanded();
    const bool has_solved = advance(*beam_);
    beam_expanded_ += beam_->expanded() - before;
    if (has_solved || beam_->is_spent()) {
      // A beam too small to fill even one shard has dropped no state, so a wider one cannot help.
      if (!exact_ && beam_->size() < width_ / kShards) throw LimitReached(memory_limit_hit_);
      beam_.reset();
      // An estimate can lead every beam into one dead end, so wide beams also try the bound.
      ranks_by_bound_ = !ranks_by_bound_ && plan_.has_two_guides && !progress_.upper_bound &&
                        width_ > kWidthToTryBothGuides;
      if (!ranks_by_bound_) width_ *= kWidening;
    }
  }

  template <class Search>
  bool advance(Search& search) {
    const std::uint64_t before = search.expanded();
    std::optional<Trail> found = search.advance(cutoff());
    Effort& effort = progress_.effort;
    effort.expanded += search.expanded() - before;
    effort.states =
        std::max(effort.states, (exact_ ? exact_->size() : 0) + (beam_ ? beam_->size() : 0));
    if (!found) return false;
    on_better_(*found);
    progress_.upper_bound = static_cast<int>(found->size());
    return true;
  }

  WorkerPool& pool_;
  Key root_;
  const AnytimePlan& plan_;
  SearchProgress& progress_;
  const TrailListener& on_better_;

  std::unique_ptr<ExactSearch> exact_;
  std::unique_ptr<Beam> beam_;
  std::size_t width_ = kFirstWidth;
  std::uint64_t beam_expanded_ = 0;
  bool ranks_by_bound_ = false;
  bool beams_fit_ = true;
  Limit memory_limit_hit_ = Limit::memory;
};

}  // namespace

void close_gap(WorkerPool& pool, Key root, const AnytimePlan& plan, SearchProgress& progress,
               const TrailListener& on_better) {
  if (plan.has_bound) {
    AnytimeSearch<AStar>(pool, root, plan, progress, on_better).run();
  } else {
    AnytimeSearch<ParallelBreadthFirst>(pool, root, plan, progress, on_better).run();
  }
}

}  // namespace gridproof
