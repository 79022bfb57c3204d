#include "gridproof/kinds/escape/solver.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <vector>

#include "gridproof/kinds/escape/wavefront.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::escape {
namespace {

using Move = Rules::Move;

/// Notices when the wavefront is what it was a whole number of cycles ago. The future then
/// repeats the past, which did not reach the goal. A front that merely stops growing proves
/// nothing: a gap in the fire may still come.
class RepeatWatch {
 public:
  RepeatWatch(const std::optional<Cycle>& cycle, int time, Budget& budget)
      : period_(cycle ? cycle->period : 0),
        next_look_(cycle ? std::max(cycle->established, time + 1) : -1),
        saved_(&budget) {}

  bool repeats(const Wavefront& front) {
    if (front.time() != next_look_) return false;
    if (front.cells() == saved_) return true;
    // The front may repeat only every few cycles, so the saved one is kept ever longer (Brent).
    if (std::has_single_bit(++looks_)) saved_ = front.cells();
    next_look_ += period_;
    return false;
  }

 private:
  int period_;
  int next_look_;
  unsigned looks_ = 0;
  Plane saved_;
};

/// Whether there would be a way with no bullets at all.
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

  RepeatWatch watch(rules.cycle(), from.time, budget);
  while (!front.contains(field.goal)) {
    if (front.time() == field.time_limit || watch.repeats(front)) return false;
    if (front.time() >= kHorizon) throw LimitReached(Limit::capacity);
    each_second();
    if (!front.advance()) return false;
  }
  return true;
}

/// Keeps the front of every `interval_`-th second. The seconds between are computed again, a
/// stretch at a time, when the route is traced back.
class History {
 public:
  History(int start, Budget& budget) : start_(start), budget_(budget), kept_(&budget) {}

  std::size_t size() const { return kept_.size(); }

  void record(const Wavefront& front) {
    if ((front.time() - start_) % interval_ != 0) return;
    if (std::ssize(kept_) == std::ptrdiff_t{2} * interval_) {
      for (int i = 1; i < interval_; ++i) kept_[i].swap(kept_[std::size_t{2} * i]);
      kept_.resize(interval_);
      interval_ *= 2;
    }
    kept_.push_back(front.cells());
  }

  /// The moves to `cell`, which the front holds now.
  std::vector<Move> route_to(Cell cell, Wavefront& front) const {
    std::vector<Move> route(front.time() - start_);
    std::pmr::vector<Plane> stretch(&budget_);
    for (auto end = static_cast<int>(route.size()); end > 0;) {
      const int begin = (end - 1) / interval_ * interval_;
      front.rewind(start_ + begin, kept_[begin / interval_]);
      stretch.resize(end - begin);
      for (Plane& second : stretch) {
        second = front.cells();
        front.advance();
      }
      for (; end > begin; --end) {
        route[end - 1] = step_back(cell, stretch[end - 1 - begin], front.layout());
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
  std::pmr::vector<Plane> kept_;
};

}  // namespace

std::optional<int> earliest_arrival(const Rules& rules, Budget& budget) {
  Wavefront front(rules, rules.start(), budget, Vectors::widest);
  if (!reaches_goal(rules, rules.start(), front, budget, [] {})) return std::nullopt;
  return front.time();
}

Outcome<Move> solve(const Rules& rules, const Rules::State& from, Budget& budget, Solver solver) {
  return within_limits<Move>(budget, [&](Outcome<Move>& outcome) {
    if (const int bound = rules.lower_bound(from); bound != kLost) outcome.lower_bound = bound;
    Wavefront front(rules, from, budget,
                    solver == Solver::portable ? Vectors::portable : Vectors::widest);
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
