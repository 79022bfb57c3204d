#pragma once

#include <array>
#include <vector>

#include "gridproof/kinds/puzzlescript/sliced/sliced_matcher.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof::puzzlescript {

/// For each rigid tag, some lanes.
using LanesByTag = std::array<Lanes, 32>;

/// Applies rules to all lanes of a board. Each lane meets its matches in the order in which
/// `Interpreter` does. It also meets rules that `Interpreter` would skip, but those change nothing.
class SlicedInterpreter {
 public:
  /// The lanes in which each command has been given.
  struct Given {
    Lanes again;
    Lanes cancel;
    Lanes restart;
    Lanes win;
    /// These lanes met something rare, such as chance, a checkpoint or rules that do not settle.
    /// Their objects mean nothing, and the turn is left to a `Machine`.
    Lanes deferred;
  };

  SlicedInterpreter(SlicedBoard& board, const Budget* budget)
      : board_(board),
        matcher_(board),
        budget_(budget),
        changed_now_(board.program().words),
        changed_lately_(changed_now_),
        near_changes_(changed_now_) {}

  /// `banned` has the lanes in which a rigid group is skipped. It may be null.
  void run(const Stage& stage, const Lanes& lanes, const LanesByTag* banned);

  Given& given() { return given_; }

 private:
  struct Lap {
    int loop_end;
    Lanes outer_lanes;
  };

  void run_steps(const Stage& stage, Lanes lanes, const LanesByTag* banned);
  Lanes run_group(const Stage& stage, int first, const Lanes& lanes);
  const Word* anchors_near_changes(const Step& step);
  Lanes apply(const Step& step, Lanes lanes, const Word* anchors, bool is_random);
  Lanes apply_combinations(const Step& step, const Lanes& lanes);
  Lanes write(const Step& step, const Probes& bracket, const Match& anchors, const Lanes& lanes);
  Lanes tag(const RigidCell& rigid, int cell, Lanes lanes, int rigid_tag);
  void queue(Commands commands, const Lanes& lanes);
  void spend() {
    if (++work_ % 4096 == 0 && budget_ != nullptr) budget_->check_time();
  }

  Given given_;
  SlicedBoard& board_;
  SlicedMatcher matcher_;
  const Budget* budget_;
  unsigned work_ = 0;
  std::vector<Lap> laps_;
  // The cells that have changed in some lane: in this round of a group, and in the last round.
  // `anchors_near_changes` adds the first set to the second.
  std::vector<Word> changed_now_;
  std::vector<Word> changed_lately_;
  std::vector<Word> near_changes_;
  // These three are by bracket.
  std::vector<SlicedMatches> matches_;
  std::vector<std::size_t> chosen_;
  std::vector<Lanes> common_;
};

}  // namespace gridproof::puzzlescript
