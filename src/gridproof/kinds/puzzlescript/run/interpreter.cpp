#include "gridproof/kinds/puzzlescript/run/interpreter.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

/// The official engine gives up on a group, or on loops, after this many rounds.
constexpr int kMostRounds = 200;

/// Sets or clears some of the 64 bits from `at` on, and returns nonzero if that changed any.
template <bool kSets>
Word put_bits(Word* words, std::ptrdiff_t at, Word bits) {
  Word changed = 0;
  Word* word = words + (at >> 6);
  for (const Word part : {bits << (at & 63), bits >> 1 >> (~at & 63)}) {
    const Word flips = part & (kSets ? ~*word : *word);
    *word++ ^= flips;
    changed |= flips;
  }
  return changed;
}

template <bool kSets>
Word put_bit(Word* words, unsigned at) {
  Word& word = words[at / kWordBits];
  const Word flip = (Word{1} << at % kWordBits) & (kSets ? ~word : word);
  word ^= flip;
  return flip;
}

/// Returns the words that hold the cells at `offset` from `anchors`, which must not be empty.
WordSet words_reached(int word, Word anchors, int offset) {
  const int first = word * kWordBits + offset;
  return only_word((first + std::countr_zero(anchors)) >> 6) |
         only_word((first + kWordBits - 1 - std::countl_zero(anchors)) >> 6);
}

}  // namespace

void Interpreter::run_steps(const Stage& stage, std::uint32_t banned, bool ends_at_cancel) {
  bool has_changed = false;
  int laps = 0;
  for (int index = 0, count = static_cast<int>(stage.gates.size()); index < count;) {
    if (!passes_gates(stage, index)) {
      ++index;
      continue;
    }
    const Step& step = stage.steps[index];
    if (step.sort == Step::Sort::loop_end) {
      index = std::exchange(has_changed, false) ? step.first : index + 1;
      if (index == step.first && ++laps > kMostRounds) return;
    } else if ((banned >> step.rigid_tag & 1) != 0) {
      index = step.end;
    } else if (step.sort == Step::Sort::random_group) {
      has_changed |= apply_one_at_random(stage, step);
      index = step.end;
    } else if (apply(step)) {
      has_changed = true;
      const bool wraps_around = index + step.wakes >= step.end;
      if (wraps_around) repeat_group(stage, index);
      index = wraps_around ? step.end : index + 1;
    } else {
      ++index;
    }
    if (ends_at_cancel && is_cancelled()) return;
  }
}

/// Cycles through a group, from a step that changed something, until no step can change more.
void Interpreter::repeat_group(const Stage& stage, int index) {
  const Step& fired = stage.steps[index];
  for (int left = fired.wakes, rounds = 1; left-- > 0;) {
    if (++index == fired.end) {
      if (++rounds > kMostRounds) return;
      index = fired.first;
      spend();
    }
    if (passes_gates(stage, index) && apply(stage.steps[index]))
      left = std::max(left, stage.steps[index].wakes);
  }
}

bool Interpreter::apply(const Step& step) {
  ++rules_tried_;
  for (const Probes& condition : step.conditions) {
    if (!matcher_.exists(condition, step.direction)) return false;
  }
  if (step.sort != Step::Sort::sweep && step.sort != Step::Sort::single) return apply_listed(step);

  const Probe& probe = step.brackets.front().front();
  const std::span<const Hit> hits = matcher_.hits(probe);
  if (hits.empty()) return false;
  if (step.sort == Step::Sort::single && (hits.size() > 1 || has_several(hits.front().anchors)))
    return apply_listed(step);
  return finish_step(step, write(probe, hits, step.rigid_tag));
}

bool Interpreter::apply_listed(const Step& step) {
  if (step.brackets.empty()) return finish_step(step, false);
  if (step.sort == Step::Sort::pairs) {
    const Probes& bracket = step.brackets.front();
    const auto [heads, tails] = matcher_.paired_hits(bracket, step.direction);
    if (heads.empty()) return false;
    const bool has_changed = write(bracket.front(), heads, step.rigid_tag);
    return finish_step(step, write(bracket.back(), tails, step.rigid_tag) || has_changed);
  }
  return list_brackets(step) != 0 &&
         finish_step(step, apply_combinations(step, step.brackets.size()));
}

/// Returns how many combinations there are of one match for each bracket.
double Interpreter::list_brackets(const Step& step) {
  if (matches_.size() < step.brackets.size()) {
    matches_.resize(step.brackets.size());
    combination_.resize(step.brackets.size());
  }
  double combinations = 1;
  for (std::size_t i = 0; i < step.brackets.size(); ++i) {
    if (!matcher_.list(step.brackets[i], step.direction, matches_[i])) return 0;
    combinations *= static_cast<double>(matches_[i].size());
  }
  return combinations;
}

/// Applies each combination of matches, with the first bracket varying fastest. Once a later
/// bracket's match is broken, nothing is applied that could restore it, so the loop ends early.
bool Interpreter::apply_combinations(const Step& step, std::size_t brackets_left) {
  const std::size_t own = brackets_left - 1;
  bool has_changed = false;
  bool is_checked = true;  // the later brackets' matches are known to hold
  for (const Match& match : matches_[own]) {
    spend();
    for (std::size_t later = brackets_left; !is_checked && later < step.brackets.size(); ++later) {
      if (!matcher_.still_holds(step.brackets[later], combination_[later])) return has_changed;
    }
    is_checked = true;
    if (!matcher_.still_holds(step.brackets[own], match)) continue;
    combination_[own] = match;
    if (own == 0 ? apply_combination(step) : apply_combinations(step, own)) {
      has_changed = true;
      is_checked = false;
    }
  }
  return has_changed;
}

bool Interpreter::apply_combination(const Step& step) {
  bool has_changed = false;
  for (std::size_t bracket = 0; bracket < step.brackets.size(); ++bracket) {
    for (std::size_t run = 0; const Probe& probe : step.brackets[bracket]) {
      const int anchor = combination_[bracket][run++];
      has_changed |= probe.random.empty()
                         ? write(probe, anchor / kWordBits, bit(anchor % kWordBits), step.rigid_tag)
                         : write_random(probe, anchor, step.rigid_tag);
    }
  }
  return has_changed;
}

bool Interpreter::apply_one_at_random(const Stage& stage, const Step& head) {
  const auto steps = std::span(stage.steps).subspan(head.first + 1, head.end - head.first - 1);
  double total = 0;
  for (const Step& step : steps) total += list_brackets(step);
  if (total == 0) return false;

  double choice = choose(total);
  for (const Step& step : steps) {
    if (const double count = list_brackets(step); choice >= count) {
      choice -= count;
      continue;
    }
    for (std::size_t i = 0; i < step.brackets.size(); ++i) {
      const auto count = static_cast<double>(matches_[i].size());
      combination_[i] = matches_[i][static_cast<std::size_t>(std::fmod(choice, count))];
      choice = std::floor(choice / count);
    }
    return finish_step(step, apply_combination(step));
  }
  return false;
}

bool Interpreter::write(const Probe& probe, std::span<const Hit> hits, int rigid_tag) {
  bool has_changed = false;
  for (const Hit& hit : hits) has_changed |= write(probe, hit.word, hit.anchors, rigid_tag);
  return has_changed;
}

/// Makes a run's changes at some anchors in one word of a plane.
bool Interpreter::write(const Probe& probe, int word, Word anchors, int rigid_tag) {
  Word changed = 0;
  if (!has_several(anchors)) {
    const int anchor = word * kWordBits + std::countr_zero(anchors);
    for (const Address address : probe.clear)
      changed |= put_bit<false>(board_.bits(), address + anchor);
    for (const Addition& addition : probe.set) {
      changed |= put_bit<true>(board_.bits(), addition.address + anchor);
      board_.busy(addition.plane) |= only_word((anchor + addition.offset) >> 6);
    }
  } else {
    Word* const here = board_.bits() + word;
    for (const Address address : probe.clear) changed |= put_bits<false>(here, address, anchors);
    for (const Addition& addition : probe.set) {
      changed |= put_bits<true>(here, addition.address, anchors);
      board_.busy(addition.plane) |= words_reached(word, anchors, addition.offset);
    }
  }
  for (const RigidCell& cell : probe.rigid) changed |= tag(cell, word, anchors, rigid_tag);
  return changed != 0;
}

/// Sets rigid tags. A cell keeps its tags if all the layers concerned have one. Otherwise the new
/// tag is ORed into each of them, as in the official engine.
Word Interpreter::tag(const RigidCell& cell, int word, Word anchors, int rigid_tag) {
  const std::vector<Layer>& layers = board_.program().layers;
  Word all_tagged = ~Word{0};
  for (const int layer : cell.layers) {
    Word tagged = 0;
    for (const PlaneId digit : layers[layer].tags)
      tagged |= bits_from(board_.plane(digit) + word, cell.offset);
    all_tagged &= tagged;
  }
  anchors &= ~all_tagged;
  for (const int layer : cell.layers) {
    for (unsigned digits = anchors != 0 ? rigid_tag : 0; digits != 0;) {
      const PlaneId digit = layers[layer].tags[pop_lowest(digits)];
      put_bits<true>(board_.plane(digit) + word, cell.offset, anchors);
      board_.busy(digit) |= words_reached(word, anchors, cell.offset);
    }
  }
  return anchors;
}

/// Makes changes that include random draws. A draw that restores what was there is not a change.
bool Interpreter::write_random(const Probe& probe, int anchor, int rigid_tag) {
  const Program& program = board_.program();
  const auto is_set = [&](Address address) { return test_bit(board_.bits(), address + anchor); };
  before_.clear();
  for (const Address address : probe.watched) before_.push_back(is_set(address));
  Word tagged = 0;
  for (const RigidCell& cell : probe.rigid)
    tagged |= tag(cell, anchor / kWordBits, bit(anchor % kWordBits), rigid_tag);
  write(probe, anchor / kWordBits, bit(anchor % kWordBits), rigid_tag);

  for (const RandomCell& cell : probe.random) {
    const auto put = [&](PlaneId plane) {
      // A motion that only a late rule gives has no plane.
      if (plane != program.nowhere) board_.put(plane, anchor + cell.offset);
    };
    if (!cell.objects.empty()) {
      const Feature object =
          cell.objects[static_cast<std::size_t>(choose(static_cast<double>(cell.objects.size())))];
      const Layer& layer = program.layers[program.game.layer_of(object)];
      for (const PlaneId plane : layer.objects)
        clear_bit(board_.plane(plane), anchor + cell.offset);
      for (const PlaneId plane : layer.motions)
        clear_bit(board_.plane(plane), anchor + cell.offset);
      put(program.plane_of[object]);
    }
    for (const int layer : cell.layers)
      put(program.layers[layer].motions[static_cast<std::size_t>(choose(4))]);
  }
  // A random object clears its layer, so restore what the rule itself sets there.
  for (const Addition& addition : probe.set)
    put_bit<true>(board_.bits(), addition.address + anchor);
  return tagged != 0 || !std::ranges::equal(before_, probe.watched, {}, {}, is_set);
}

/// `cancel` overrides `restart`, which overrides all other commands.
void Interpreter::queue(Commands commands) {
  const auto weight = [](Commands some) {
    return (some & kCancel) != 0 ? 2 : (some & kRestart) / kRestart;
  };
  if (weight(commands) > weight(commands_)) {
    commands_ = commands;
  } else if (weight(commands_) == 0) {
    commands_ |= commands;
  }
}

double Interpreter::choose(double choices) {
  const Word draw = board_.draws()++;
  if (sequences_ != nullptr) return sequences_->choose(choices);
  has_drawn_at_random_ |= choices > 1;
  return dice_.choose(draw, choices);
}

}  // namespace gridproof::puzzlescript
