#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

/// A level's rules, taken apart by layer for an `AbstractMachine`.
namespace gridproof::puzzlescript {

inline constexpr Feature kNoFeature = -1;

/// What one layer of one cell holds during a turn.
struct Content {
  Feature object = kNoFeature;
  Feature motion = kNoFeature;

  bool has_object() const { return object != kNoFeature; }
  friend bool operator==(Content, Content) = default;
};

/// What a run of a rule tests and changes in one layer of one cell.
struct Clause {
  int offset = 0;  ///< from the start of the run
  int layer = 0;
  std::vector<Features> any;
  Features none;
  Features clear;
  Content set;

  /// The clause whose object counts as moving here, or as turning into the one that is set here.
  /// Any choice is sound, provided that no clause is the donor of two.
  std::optional<int> donor;
  bool is_donor = false;

  bool has_effect() const { return !clear.empty() || set != Content(); }
  bool accepts(Content content) const;
  /// Whether it erases the object or writes over it.
  bool takes(Content content) const;
  Content after(Content content) const;
};

struct AbstractRun {
  std::span<const Word> starts;
  std::vector<Clause> clauses;
};

struct AbstractRule {
  Heading direction = Heading::east;
  std::vector<std::vector<AbstractRun>> brackets;
  Commands commands = 0;
  bool can_overwrite_itself = false;
  bool can_remove_player = false;  ///< false if it is sure to put back a player that it takes
};

struct AbstractGroup {
  std::vector<AbstractRule> rules;
  /// False if the engine may pass over a match: in a random or rigid group, or in or after a loop.
  bool applies_every_match = true;
};

/// For one input, the groups before movement and those after it. Loops are merged into one group.
struct AbstractScript {
  std::vector<AbstractGroup> early;
  std::vector<AbstractGroup> late;
};

/// The rules point into a `Reach`.
struct AbstractGame {
  /// The player's objects, if no position has more than one of them. Otherwise it is empty, and
  /// players are objects like any other.
  Features player;
  std::vector<AbstractScript> scripts;  ///< by input
};

/// There is none if a rule makes a random object or motion, or puts two objects on one layer.
std::optional<AbstractGame> abstract_game(const Game& game, const Reach& reach, const Planes& start,
                                          Meter& meter);

}  // namespace gridproof::puzzlescript
