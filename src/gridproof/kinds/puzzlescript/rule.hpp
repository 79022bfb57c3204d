#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

/// Compiled rules. Each has one direction, and refers only to single objects and motions.
namespace gridproof::puzzlescript {

/// The number of something that a cell can hold: an object, or one motion on one layer.
using Feature = int;
using Features = std::vector<Feature>;

/// A set of commands, a bit for each. `kNoise` stands for any sound or message.
using Commands = std::uint8_t;
inline constexpr Commands kAgain = 1;
inline constexpr Commands kCancel = 2;
inline constexpr Commands kCheckpoint = 4;
inline constexpr Commands kRestart = 8;
inline constexpr Commands kWin = 16;
inline constexpr Commands kNoise = 32;

/// One cell of a rule: what it must hold, and what then happens to it.
struct RuleCell {
  Features all;
  Features none;
  std::vector<Features> any;  ///< the cell must hold at least one feature of each list

  Features clear;
  Features set;
  Features random_objects;         ///< one is chosen, and replaces what its layer holds
  std::vector<int> random_layers;  ///< each gets a motion in a random direction
  std::vector<int> rigid_layers;   ///< each gets the rigid tag of the rule's group

  bool is_random() const { return !random_objects.empty() || !random_layers.empty(); }
  bool has_effect() const {
    return !clear.empty() || !set.empty() || is_random() || !rigid_layers.empty();
  }
};

/// Adjacent cells of a rule, with no ellipsis among them.
struct Run {
  std::vector<RuleCell> cells;
  /// The cells at which the run can ever start. It is set when the rule is fitted to a level.
  std::vector<Word> starts;
};

/// One `[ ]` of a rule: runs in one row or column, separated by ellipses.
using Bracket = std::vector<Run>;

struct Rule {
  int line = 0;
  Heading direction = Heading::east;
  std::vector<Bracket> brackets;
  Commands commands = 0;
  /// The search bars any move in which this rule fires, that is, changes a cell or gives a command.
  bool is_avoided = false;
};

struct Group {
  int line = 0;
  std::vector<Rule> rules;
  bool is_random = false;
  int rigid_tag = 0;  ///< numbers the groups that have a rigid rule, from 1; 0 for the others
  /// If a loop ends with this group, this is the index of the loop's first group.
  std::optional<int> loop_start;
};

struct Rulebook {
  std::vector<Group> opening;  ///< after fitting: the rules that give the players a key's motion
  std::vector<Group> early;
  std::vector<Group> late;
};

/// These visitors accept both const and non-const arguments.
void for_each_cell_of(auto& rule, auto visit) {
  for (auto& bracket : rule.brackets) {
    for (auto& run : bracket) {
      for (auto& cell : run.cells) visit(cell);
    }
  }
}

void for_each_group(auto& rulebook, auto visit) {
  for (auto& group : rulebook.opening) visit(group);
  for (auto& group : rulebook.early) visit(group);
  for (auto& group : rulebook.late) visit(group);
}

void for_each_rule(auto& rulebook, auto visit) {
  for_each_group(rulebook, [&](auto& group) {
    for (auto& rule : group.rules) visit(rule);
  });
}

}  // namespace gridproof::puzzlescript
