#pragma once

#include <array>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/mobility.hpp"

/// What a win needs, found by regression: working back from the win through the rules that lead to
/// it. Motions and the order of rules are ignored, so this is good for estimates and for no proof.
namespace gridproof::puzzlescript {

/// A subgoal that must hold `offset` cells after the start of a run.
struct Precondition {
  int offset;
  int subgoal;

  friend bool operator==(Precondition, Precondition) = default;
};

/// The left side of one run of a rule.
struct Pattern {
  std::vector<Word> starts;
  std::vector<Precondition> preconditions;

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// A rule that achieves something, `offset` cells after the start of its first pattern.
struct Achiever {
  std::vector<Pattern> patterns;
  int offset = 0;

  friend bool operator==(const Achiever&, const Achiever&) = default;
};

/// That a cell has one of some objects, or that it has none of them.
struct Subgoal {
  Filter filter;
  bool is_absence = false;
  int mobility = 0;  ///< an index into `Goal::mobilities`
  std::vector<Achiever> achievers;
  /// Set if some rules achieve it that are not listed, because the list would be too long.
  bool has_other_achievers = false;
};

/// The subgoals of a win condition. For a `no` condition, `place` is the absence of the subject.
struct ConditionGoal {
  int subject;
  int place;
  /// Whether some rule leaves fewer subjects than it finds.
  bool can_lose_subjects = false;
};

struct Goal {
  std::vector<Mobility> mobilities;
  /// Those nearest to the win come first.
  std::vector<Subgoal> subgoals;
  int player = 0;
  std::vector<ConditionGoal> conditions;  ///< one for each win condition
  std::vector<Achiever> winning_rules;
};

Goal find_goal(const Game& game, const Reach& reach, Meter& meter);

}  // namespace gridproof::puzzlescript
