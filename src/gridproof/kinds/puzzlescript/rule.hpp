#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridproof/base/bits.hpp"
#include "gridproof/base/grid.hpp"

/// Rules with nothing left to infer: in one direction, and in terms of single objects and
/// movements.
namespace gridproof::puzzlescript {

/// Something that a cell has or has not: an object, or one motion on one layer.
using Feature = int;
using Features = std::vector<Feature>;

/// Commands, as bits. Sounds and messages are `kNoise`.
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
  std::vector<Features> any;  ///< one of each list

  Features clear;
  Features set;
  Features random_objects;         ///< one is chosen, and replaces what its layer holds
  std::vector<int> random_layers;  ///< each gets a direction
  std::vector<int> rigid_layers;   ///< are tagged with the rule's group

  bool is_random() const { return !random_objects.empty() || !random_layers.empty(); }
  bool has_effect() const {
    return !clear.empty() || !set.empty() || is_random() || !rigid_layers.empty();
  }
};

/// Cells side by side.
struct Run {
  std::vector<RuleCell> cells;
  /// Once a rule is fitted to a level: where the first cell can ever match.
  std::vector<Word> starts;
};

/// Runs in one line, with an ellipsis between each two.
using Bracket = std::vector<Run>;

struct Rule {
  int line = 0;
  Heading direction = Heading::east;
  std::vector<Bracket> brackets;
  Commands commands = 0;
  /// A move in which it fires leads nowhere. It fires if it changes something or gives a command.
  bool is_avoided = false;
};

struct Group {
  int line = 0;
  std::vector<Rule> rules;
  bool is_random = false;
  int rigid_tag = 0;  ///< from 1, if any of its rules is rigid
  /// If a loop ends with this group: the one that it starts with.
  std::optional<int> loop_start;
};

struct Rulebook {
  std::vector<Group> opening;  ///< once fitted to an input: the rules that give players its motion
  std::vector<Group> early;
  std::vector<Group> late;
};

/// These take a `Rule` or a `Rulebook`, constant or not.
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
