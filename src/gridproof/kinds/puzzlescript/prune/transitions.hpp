#pragma once

#include <compare>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

/// Every way in which a level's objects can change, whatever the key and the order of the rules.
/// What holds across each of these steps is an invariant of play.
namespace gridproof::puzzlescript {

/// Some objects in the cell that is `offset` cells after a transition's start.
struct Site {
  int offset;
  Features objects;

  friend auto operator<=>(const Site&, const Site&) = default;
};

struct Effects {
  std::vector<Site> may_remove;  ///< all that can vanish
  std::vector<Site> may_add;     ///< all that can appear, one object in each
  std::vector<Site> removes;     ///< one of the objects is there, and vanishes
  std::vector<Site> adds;        ///< the one object is there afterwards

  // These hold at some moment of the turn, before the change.
  std::vector<Site> finds;  ///< one of the objects is there
  std::vector<Site> lacks;  ///< none of them is

  /// Set for a move that an object can make only once for each key.
  bool needs_a_key = false;

  friend auto operator<=>(const Effects&, const Effects&) = default;
};

/// One run of a rule, or one object moving by one cell.
struct Transition : Effects {
  std::vector<Word> starts;
};

std::vector<Transition> find_transitions(const Game& game, const Reach& reach, Meter& meter);

}  // namespace gridproof::puzzlescript
