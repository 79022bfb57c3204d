#include "gridproof/search/algorithms/deepening_breadth_first.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gridproof/search/space.hpp"

namespace gridproof {
namespace {

/// Each iteration should be about this many times as large as the last.
constexpr int kGrowth = 4;
/// In many puzzles, the lengths of all solutions are even, or all are odd.
constexpr int kLeastStep = 2;

// A bound saves about as many layers as its typical value, and starting again wastes about one
// step's worth. Growth slows as a search goes on, so the saving must be this many times the waste.
constexpr double kSavingToStart = 2;
constexpr double kSavingToGoOn = 1.4;
/// A bound that has been found too weak gets another chance once it has grown by this factor.
constexpr double kGainForRetry = 1.25;

/// The step that gives `kGrowth`, if the last one gave `growth`.
int adjusted_step(int step, double growth) {
  const double wanted = step * std::log(kGrowth) / std::log(std::max(growth, 1.01));
  return std::clamp(static_cast<int>(std::lround(wanted)), kLeastStep, 2 * step);
}

}  // namespace

std::optional<Trail> DeepeningBreadthFirst::advance(int cutoff) {
  const auto [typical_bound, is_bound_new] = pool_.own_expander().refine_bound();
  has_bound_changed_ |= is_bound_new;
  if (!iteration_) consider_deepening(typical_bound, cutoff);
  if (!iteration_ && !unlimited_) unlimited_.emplace(pool_, root_);

  ParallelBreadthFirst& search = iteration_ ? *iteration_ : *unlimited_;
  const int limit = iteration_ ? std::min(limit_, cutoff) : cutoff;
  const std::uint64_t before = search.expanded();
  std::optional<Trail> found = search.advance(limit);
  expanded_ += search.expanded() - before;
  size_ = search.size() + (iteration_ && unlimited_ ? unlimited_->size() : 0);
  if (found) return found;

  lower_bound_ = std::max(lower_bound_, std::min(search.lower_bound(), limit));
  if (iteration_ && unlimited_) {
    Budget& budget = pool_.budget();
    if (search.size() > unlimited_->size() || budget.memory_left() < budget.peak_bytes())
      unlimited_.reset();
  }
  if (iteration_ && search.lower_bound() == kLost)
    begin_next_iteration(search.size(), typical_bound, cutoff);
  return std::nullopt;
}

void DeepeningBreadthFirst::consider_deepening(int typical_bound, int cutoff) {
  if (!unlimited_ || typical_bound <= kGainForRetry * bound_found_too_weak_) return;
  step_ = std::max(kLeastStep, unlimited_->layers_to_grow(kGrowth));
  const bool cutoff_soon_prunes = cutoff - lower_bound_ < typical_bound + step_;
  if (typical_bound < kSavingToStart * step_ || cutoff_soon_prunes) return;
  limit_ = lower_bound_ + step_;
  previous_size_ = 0;
  has_bound_changed_ = false;
  iteration_.emplace(pool_, root_);
}

void DeepeningBreadthFirst::begin_next_iteration(std::uint64_t last_size, int typical_bound,
                                                 int cutoff) {
  // Small iterations say little about growth, unless the limit is so high that it hardly prunes.
  const std::uint64_t least_telling = limit_ > 4 * typical_bound ? 1 : 1000;
  const bool is_telling = !has_bound_changed_ && previous_size_ >= least_telling;
  const bool has_stalled = is_telling && last_size == previous_size_;
  if (is_telling)
    step_ =
        adjusted_step(step_, static_cast<double>(last_size) / static_cast<double>(previous_size_));
  previous_size_ = std::exchange(has_bound_changed_, false) ? 0 : last_size;
  iteration_.reset();
  if (has_stalled || typical_bound < kSavingToGoOn * step_) {
    bound_found_too_weak_ = typical_bound;
    return;
  }
  limit_ += step_;
  if (cutoff - limit_ <= step_ / 2) limit_ = cutoff;
  iteration_.emplace(pool_, root_);
}

}  // namespace gridproof
