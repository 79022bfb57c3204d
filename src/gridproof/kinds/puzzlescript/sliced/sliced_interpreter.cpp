#include "gridproof/kinds/puzzlescript/sliced/sliced_interpreter.hpp"

#include <algorithm>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

/// No lane has made more rounds than the whole board, so none has reached the official limit.
constexpr int kRoundsBeforeDeferring = 150;

bool draws_at_random(const Step& step) {
  return std::ranges::any_of(step.brackets, [](const Probes& bracket) {
    return std::ranges::any_of(bracket, [](const Probe& probe) { return !probe.random.empty(); });
  });
}

}  // namespace

void SlicedInterpreter::run(const Stage& stage, const Lanes& lanes, const LanesByTag* banned) {
  if (!stage.steps.empty())
    run_vectorised(board_.is_wide(), [&] { run_steps(stage, lanes, banned); });
}

/// At the end of a loop, the lanes that have changed go round again while the others wait.
void SlicedInterpreter::run_steps(const Stage& stage, Lanes lanes, const LanesByTag* banned) {
  Lanes changed;
  laps_.clear();
  for (int index = 0, laps = 0; index < std::ssize(stage.steps);) {
    const Step& step = stage.steps[index];
    if (step.sort != Step::Sort::loop_end) {
      changed |=
          run_group(stage, index, banned != nullptr ? lanes & ~(*banned)[step.rigid_tag] : lanes);
      index = step.end;
      continue;
    }
    if (laps_.empty() || laps_.back().loop_end != index) laps_.push_back({index, lanes});
    if (changed.any() && ++laps > kRoundsBeforeDeferring) given_.deferred |= changed;
    lanes = std::exchange(changed, {}) & ~given_.deferred;
    if (lanes.any()) {
      index = step.first;
    } else {
      lanes = laps_.back().outer_lanes;
      laps_.pop_back();
      ++index;
    }
  }
}

/// Cycles through a group until no step can change more, and returns the lanes that have changed.
Lanes SlicedInterpreter::run_group(const Stage& stage, int first, const Lanes& lanes) {
  const bool is_random = stage.steps[first].sort == Step::Sort::random_group;
  const int end = stage.steps[first].end;
  if (is_random) ++first;
  Lanes changed;
  for (int index = first, left = end - first, rounds = 1; left-- > 0; ++index) {
    if (index == end) {
      index = first;
      for (std::size_t word = 0; word < changed_now_.size(); ++word)
        changed_lately_[word] = std::exchange(changed_now_[word], 0);
      if (++rounds <= kRoundsBeforeDeferring)
        spend();
      else
        return given_.deferred |= changed;
    }
    const auto [one_gate, other_gate] = stage.gates[index];
    if (is_empty(board_.busy(one_gate)) || is_empty(board_.busy(other_gate))) continue;
    const Step& step = stage.steps[index];
    const Word* const anchors = rounds > 1 && step.is_local ? anchors_near_changes(step) : nullptr;
    const Lanes own = apply(step, lanes & ~given_.deferred, anchors, is_random);
    if (own.any()) left = std::max(left, step.wakes);
    changed |= own;
  }
  std::ranges::fill(changed_now_, 0);
  return changed;
}

/// Elsewhere, the step has already done all that it can.
const Word* SlicedInterpreter::anchors_near_changes(const Step& step) {
  const Probe& probe = step.brackets.front().front();
  const int stride = board_.program().geometry.index(gridproof::step(step.direction));
  for (std::size_t word = 0; word < changed_now_.size(); ++word)
    changed_lately_[word] |= changed_now_[word];
  for (int word = 0; word < std::ssize(near_changes_); ++word) {
    near_changes_[word] = 0;
    for (int along = -probe.cells_before; along <= probe.cells_after; ++along)
      near_changes_[word] |= bits_within(changed_lately_, word * kWordBits + along * stride);
  }
  return near_changes_.data();
}

Lanes SlicedInterpreter::apply(const Step& step, Lanes lanes, const Word* anchors, bool is_random) {
  const std::size_t brackets = step.brackets.size();
  if (matches_.size() <= brackets) {
    matches_.resize(brackets + 1);
    chosen_.resize(brackets + 1);
    common_.resize(brackets + 1);
  }
  const bool is_unordered = step.sort == Step::Sort::sweep || step.sort == Step::Sort::pairs;
  // The conditions come first, and their matches go to the spare list.
  for (std::size_t i = 0; i < step.conditions.size() + brackets; ++i) {
    const bool is_condition = i < step.conditions.size();
    const std::size_t own = is_condition ? brackets : i - step.conditions.size();
    lanes = matcher_.list(is_condition ? step.conditions[i] : step.brackets[own], step.direction,
                          lanes, anchors, !is_condition && !is_unordered, matches_[own]);
    if (matches_[own].empty()) return {};
  }
  if (is_random || draws_at_random(step)) {
    given_.deferred |= lanes;
    return {};
  }

  Lanes changed;
  if (is_unordered) {
    for (const SlicedMatch& match : matches_.front())
      changed |= write(step, step.brackets.front(), match.anchors, match.lanes);
  } else if (brackets > 0) {
    changed = apply_combinations(step, lanes);
  }
  if (step.commands != 0) queue(step.commands, lanes);
  if (step.is_avoided) given_.deferred |= step.commands != 0 ? lanes : changed;
  return changed;
}

/// Counts through the combinations of matches like an odometer, with the first bracket fastest.
/// `common_[b]` has the lanes that the chosen matches of bracket `b` and all later ones share.
Lanes SlicedInterpreter::apply_combinations(const Step& step, const Lanes& lanes) {
  const std::size_t brackets = step.brackets.size();
  Lanes changed;
  common_[brackets] = lanes;
  std::size_t own = brackets - 1;
  for (chosen_[own] = 0; own < brackets;) {
    if (chosen_[own] == matches_[own].size()) {
      ++chosen_[++own];
      continue;
    }
    spend();
    board_.count_work(4);
    common_[own] = common_[own + 1] & matches_[own][chosen_[own]].lanes;
    if (!common_[own].any()) {
      ++chosen_[own];
    } else if (own > 0) {
      chosen_[--own] = 0;
    } else {
      Lanes holding = common_[0];
      for (std::size_t i = 0; i < brackets; ++i)
        holding =
            matcher_.still_holding(step.brackets[i], matches_[i][chosen_[i]].anchors, holding);
      for (std::size_t i = 0; i < brackets; ++i)
        changed |= write(step, step.brackets[i], matches_[i][chosen_[i]].anchors, holding);
      ++chosen_[0];
    }
  }
  return changed;
}

Lanes SlicedInterpreter::write(const Step& step, const Probes& bracket, const Match& anchors,
                               const Lanes& lanes) {
  Lanes changed;
  for (std::size_t run = 0; run < bracket.size(); ++run) {
    const Probe& probe = bracket[run];
    const int anchor = anchors[run];
    for (const Address address : probe.clear) {
      if (board_.is_busy(address + anchor)) changed |= board_.erase(address + anchor, lanes);
    }
    for (const Addition& addition : probe.set)
      changed |= board_.put(addition.address + anchor, lanes);
    for (const RigidCell& rigid : probe.rigid)
      changed |= tag(rigid, anchor + rigid.offset, lanes, step.rigid_tag);
    if (!changed.any()) continue;
    const int stride = board_.program().geometry.index(gridproof::step(step.direction));
    for (int along = -probe.cells_before; along <= probe.cells_after; ++along)
      set_bit(changed_now_.data(), anchor + along * stride);
  }
  return changed;
}

/// As `Interpreter::tag`.
Lanes SlicedInterpreter::tag(const RigidCell& rigid, int cell, Lanes lanes, int rigid_tag) {
  const std::vector<Layer>& layers = board_.program().layers;
  Lanes untagged;
  for (const int layer : rigid.layers) {
    Lanes tagged;
    for (const PlaneId digit : layers[layer].tags) tagged |= board_[board_.address(digit, cell)];
    untagged |= ~tagged;
  }
  lanes &= untagged;
  for (const int layer : rigid.layers) {
    for (unsigned digits = rigid_tag; digits != 0;)
      board_.put(board_.address(layers[layer].tags[pop_lowest(digits)], cell), lanes);
  }
  return lanes;
}

void SlicedInterpreter::queue(Commands commands, const Lanes& lanes) {
  if ((commands & kAgain) != 0) given_.again |= lanes;
  if ((commands & kCancel) != 0) given_.cancel |= lanes;
  if ((commands & kWin) != 0) given_.win |= lanes;
  if ((commands & kRestart) != 0) given_.restart |= lanes;
  if ((commands & kCheckpoint) != 0) given_.deferred |= lanes;
}

}  // namespace gridproof::puzzlescript
