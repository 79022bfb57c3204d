#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/dice.hpp"
#include "gridproof/kinds/puzzlescript/run/draw_sequences.hpp"
#include "gridproof/kinds/puzzlescript/run/matcher.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::puzzlescript {

/// Applies rules to a board.
class Interpreter {
 public:
  /// With a budget, a long turn throws `LimitReached` when time is up.
  Interpreter(Board& board, std::string_view seed, const Budget* budget)
      : board_(board), matcher_(board), dice_(seed), budget_(budget) {}

  /// `banned` has a bit for each rigid tag whose group is to be skipped.
  void run(const Stage& stage, std::uint32_t banned, bool ends_at_cancel) {
    if (!stage.steps.empty()) run_steps(stage, banned, ends_at_cancel);
  }

  /// Returns the commands that have been queued since the last call.
  Commands take_commands() { return std::exchange(commands_, 0); }
  bool is_cancelled() const { return (commands_ & kCancel) != 0; }

  /// Whether a barred rule (see `Rule::is_avoided`) has fired since the last call.
  bool take_barred_rule_fired() { return std::exchange(has_barred_rule_fired_, false); }

  /// Whether any random draw so far has had more than one possible outcome.
  bool has_drawn_at_random() const { return has_drawn_at_random_; }

  /// From now on, draws come from `sequences` and not from the seed. `has_drawn_at_random` ignores
  /// those.
  void draw_from(DrawSequences& sequences) { sequences_ = &sequences; }

  /// How often a rule has been tried. It measures time in a way that is the same on every machine.
  std::uint64_t rules_tried() const { return rules_tried_; }

  /// Counts a unit of work, and checks the time limit now and then.
  void spend() {
    if (++work_ % 1024 == 0 && budget_ != nullptr) budget_->check_time();
  }

 private:
  bool passes_gates(const Stage& stage, int index) {
    return std::min(board_.busy(stage.gates[index][0]), board_.busy(stage.gates[index][1])) != 0;
  }
  void run_steps(const Stage& stage, std::uint32_t banned, bool ends_at_cancel);
  void repeat_group(const Stage& stage, int index);
  [[gnu::always_inline]] inline bool apply(const Step& step);
  [[gnu::noinline]] bool apply_listed(const Step& step);
  /// Queues the commands of a step that has matched, and records whether a barred rule fired.
  bool finish_step(const Step& step, bool has_changed) {
    if (step.commands != 0) queue(step.commands);
    if (step.is_avoided && (has_changed || step.commands != 0)) has_barred_rule_fired_ = true;
    return has_changed;
  }
  bool apply_one_at_random(const Stage& stage, const Step& head);
  double list_brackets(const Step& step);
  bool apply_combinations(const Step& step, std::size_t brackets_left);
  bool apply_combination(const Step& step);
  bool write(const Probe& probe, std::span<const Hit> hits, int rigid_tag);
  bool write(const Probe& probe, int word, Word anchors, int rigid_tag);
  bool write_random(const Probe& probe, int anchor, int rigid_tag);
  Word tag(const RigidCell& cell, int word, Word anchors, int rigid_tag);
  void queue(Commands commands);
  double choose(double choices);

  Board& board_;
  Matcher matcher_;
  Dice dice_;
  DrawSequences* sequences_ = nullptr;
  const Budget* budget_;
  Commands commands_ = 0;
  bool has_drawn_at_random_ = false;
  bool has_barred_rule_fired_ = false;
  unsigned work_ = 0;
  std::uint64_t rules_tried_ = 0;
  std::vector<std::vector<Match>> matches_;  // by bracket
  std::vector<Match> combination_;
  std::vector<bool> before_;
};

}  // namespace gridproof::puzzlescript
