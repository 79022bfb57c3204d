#include <algorithm>
#include <bit>
#include <stdexcept>

#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kinds/escape/wavefront.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::escape {
namespace {

using Move = Rules::Move;

/// Most of the time goes into loading planes, so their rows are packed to the byte.
constexpr int kRowAlignment = 1;

/// Detects that the wavefront is the same as a whole number of cycles ago. From then on it only
/// repeats earlier fronts, none of which held the goal. A front that merely stops growing proves
/// nothing, because a gap in the fire may still come.
class RepeatDetector {
 public:
  RepeatDetector(const std::optional<Cycle>& cycle, int time, Budget& budget)
      : period_(cycle ? cycle->period : 0),
        next_check_(cycle ? std::max(cycle->established, time + 1) : -1),
        saved_(&budget) {}

  bool repeats(const Wavefront& front) {
    if (front.time() != next_check_) return false;
    if (front.cells() == saved_) return true;
    // The front may repeat only after several cycles, so this is Brent's cycle detection.
    if (std::has_single_bit(++checks_)) saved_ = front.cells();
    next_check_ += period_;
    return false;
  }

 private:
  int period_;
  int next_check_;
  unsigned checks_ = 0;
  Plane saved_;
};

/// Whether the goal could be reached if there were no bullets.
bool is_connected(const Rules& rules, Cell from) {
  Grid<std::uint8_t> closed = rules.obstacles();
  std::vector<Cell> pending{from};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (cell == rules.field().goal) return true;
    for (const Heading heading : kHeadings) {
      const Cell next = cell + step(heading);
      if (!closed.size().contains(next) || closed[next] != 0) continue;
      closed[next] = 1;
      pending.push_back(next);
    }
  }
  return false;
}

/// Advances the front until it holds the goal, or provably never will.
template <class EachSecond>
bool reaches_goal(const Rules& rules, const Rules::State& from, Wavefront& front, Budget& budget,
                  EachSecond each_second) {
  const Field& field = rules.field();
  if (rules.lower_bound(from) == kLost) return false;
  if (field.time_limit.value_or(kLost) > kHorizon && !is_connected(rules, from.cell)) return false;

  RepeatDetector detector(rules.cycle(), from.time, budget);
  while (!front.contains(field.goal)) {
    if (front.time() == field.time_limit || detector.repeats(front)) return false;
    if (front.time() >= kHorizon) throw LimitReached(Limit::capacity);
    each_second();
    if (!front.advance()) return false;
  }
  return true;
}

/// Keeps the front of every `interval_`-th second as a checkpoint. Tracing the route back computes
/// the seconds between them again, one interval at a time.
class History {
 public:
  History(int start, Budget& budget) : start_(start), budget_(budget), checkpoints_(&budget) {}

  std::size_t size() const { return checkpoints_.size(); }

  void record(const Wavefront& front) {
    if ((front.time() - start_) % interval_ != 0) return;
    if (std::ssize(checkpoints_) == std::ptrdiff_t{2} * interval_) {
      for (int i = 1; i < interval_; ++i) checkpoints_[i].swap(checkpoints_[std::size_t{2} * i]);
      checkpoints_.resize(interval_);
      interval_ *= 2;
    }
    checkpoints_.push_back(front.cells());
  }

  /// The moves that lead to `cell`, which must be in the current front.
  std::vector<Move> route_to(Cell cell, Wavefront& front) const {
    std::vector<Move> route(front.time() - start_);
    std::pmr::vector<Plane> fronts(&budget_);
    for (auto end = static_cast<int>(route.size()); end > 0;) {
      const int begin = (end - 1) / interval_ * interval_;
      front.rewind(start_ + begin, checkpoints_[begin / interval_]);
      fronts.resize(end - begin);
      for (Plane& second : fronts) {
        second = front.cells();
        front.advance();
      }
      for (; end > begin; --end) {
        route[end - 1] = step_back(cell, fronts[end - 1 - begin], front.layout());
      }
    }
    return route;
  }

 private:
  /// Moves `cell` to where the walker was a second earlier, and returns the move made from there.
  static Move step_back(Cell& cell, const Plane& earlier, const PlaneLayout& layout) {
    if (test_bit(earlier.data(), layout.bit_of(cell))) return std::nullopt;
    for (const Heading heading : kHeadings) {
      const Cell origin = cell - step(heading);
      if (layout.size().contains(origin) && test_bit(earlier.data(), layout.bit_of(origin))) {
        cell = origin;
        return heading;
      }
    }
    throw std::logic_error("a cell of the wavefront has no predecessor");
  }

  int start_;
  int interval_ = 16;
  Budget& budget_;
  std::pmr::vector<Plane> checkpoints_;
};

}  // namespace

std::optional<int> earliest_arrival(const Rules& rules, Budget& budget) {
  Wavefront front(rules, rules.start(), budget, Vectors::widest, kRowAlignment);
  if (!reaches_goal(rules, rules.start(), front, budget, [] {})) return std::nullopt;
  return front.time();
}

Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver solver) {
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    if (const int bound = rules.lower_bound(from); bound != kLost) outcome.lower_bound = bound;
    Wavefront front(rules, from, budget,
                    solver == Solver::portable ? Vectors::portable : Vectors::widest,
                    kRowAlignment);
    History history(from.time, budget);
    const auto each_second = [&] {
      history.record(front);
      outcome.lower_bound = std::max(outcome.lower_bound, front.time() - from.time + 1);
      outcome.effort = {history.size(), outcome.effort.expanded + 1};
    };
    if (reaches_goal(rules, from, front, budget, each_second)) {
      outcome.set_optimal(history.route_to(rules.field().goal, front));
    } else {
      outcome.verdict = Verdict::unsolvable;
    }
  });
}

}  // namespace gridproof::escape
