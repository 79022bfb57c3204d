#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/goal.hpp"
#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

/// A level's rules in the form that `Machine` runs. All planes lie end to end in one array, so any
/// feature of a neighbouring cell is at a fixed distance in bits.
namespace gridproof::puzzlescript {

/// The index of a plane in the memory. It is as wide as a pointer, so indexing needs no conversion.
using PlaneId = std::ptrdiff_t;

/// A feature of a cell near an anchor. Adding the anchor's index gives its bit in the memory.
using Address = int;

/// Whether a cell near the anchor has any of some features, or has none of them.
struct Test {
  int word;   ///< the first feature's address, in words
  int bit;    ///< the remainder of that address, in bits
  Word flip;  ///< all ones for "none"
  std::vector<int> other_words;
};

struct Addition {
  Address address;
  int offset;  ///< from the anchor
  PlaneId plane;
};

/// The random and rigid parts of a change, which cannot be expressed as bits to set or clear.
struct RandomCell {
  int offset = 0;                ///< from the anchor
  std::vector<Feature> objects;  ///< to choose from
  std::vector<int> layers;       ///< each gets a motion in a random direction
};

struct RigidCell {
  int offset = 0;
  std::vector<int> layers;
};

/// A compiled `Run`. A match is identified by its anchor, the cell that needs the rarest feature.
struct Probe {
  PlaneId anchor = 0;
  std::vector<PlaneId> other_anchors;  ///< further planes, if the anchor accepts any of several
  int starts = 0;  ///< in `Program::masks`: the anchor cells that can ever match
  WordSet start_words = 0;
  std::vector<Test> tests;  ///< the likeliest to fail first

  std::vector<Address> clear;
  std::vector<Addition> set;
  std::vector<RigidCell> rigid;
  std::vector<RandomCell> random;
  std::vector<Address> watched;  ///< if there are random cells: all the bits that can change

  int cells_before = 0;  ///< how many of the run's cells come before the anchor
  int cells_after = 0;
};

using Probes = std::vector<Probe>;

struct Step {
  enum class Sort : std::uint8_t {
    sweep,   ///< one run whose matches cannot disturb each other: all are applied at once
    pairs,   ///< the same for two runs with an ellipsis between them
    single,  ///< one run whose matches can disturb each other; fast if there is only one match
    one_by_one,
    random_group,  ///< comes before the steps that it chooses from
    loop_end,
  };

  Sort sort = Sort::one_by_one;
  Heading direction = Heading::east;
  Commands commands = 0;
  std::uint8_t rigid_tag = 0;
  bool is_avoided = false;
  int first = 0;  ///< the first step of its group, or of its loop
  int end = 0;    ///< the step after the last of its group
  /// After a change by this step, this many of the group's next steps are tried, wrapping around.
  int wakes = 0;
  std::vector<Probes> conditions;  ///< brackets that only have to match somewhere
  std::vector<Probes> brackets;
  /// Set if it is one run, and a match that has changed nothing can do so only once one of its
  /// cells has been changed by another rule.
  bool is_local = false;
};

/// The early or the late rules. A step is skipped if either of its two gate planes is empty.
struct Stage {
  std::vector<std::array<PlaneId, 2>> gates;
  std::vector<Step> steps;
};

/// The plane of a player object, and the plane of the motion that a key gives to it.
struct Impulse {
  PlaneId player;
  PlaneId motion;
};

/// One direction in which things of a layer can move.
struct Lane {
  PlaneId motion;
  int offset;  ///< from a cell to the next
  int exits;   ///< in `Program::masks`: the cells whose neighbour is on the board and not scenery
};

struct Traffic {
  int layer;
  std::vector<Lane> lanes;
};

struct Script {
  std::vector<Impulse> impulses;
  Stage early;
  Stage late;
  std::vector<Traffic> traffic;
  std::vector<PlaneId> passing;  ///< the motion and tag planes, which are cleared after each turn
  /// Set if nothing after a `cancel` can be observed, so that the turn may stop there.
  bool ends_at_cancel = false;
};

/// The planes of a collision layer. One that does not exist is `Program::nowhere`.
struct Layer {
  std::vector<PlaneId> objects;  ///< those that can change
  PlaneId scenery = 0;           ///< the union of the objects that never change
  std::array<PlaneId, kMotions> motions{};
  std::vector<PlaneId> tags;  ///< the binary digits of rigid tags
};

struct PlaneFilter {
  std::vector<PlaneId> planes;
  bool needs_all = false;
};

struct PlaneCondition {
  WinCondition::Amount amount;
  PlaneFilter subject;
  PlaneFilter place;
  std::vector<int> words;  ///< the only words that can affect the condition
};

/// The memory holds, in order: the objects that can change, their copy at the last checkpoint, a
/// plane whose first word counts random draws, the motions and rigid tags, and the constant planes.
struct Program {
  Program(const Game& whole_game, const Reach& reach, Meter* meter = nullptr);

  const Game& game;
  Geometry geometry;
  int words;
  std::vector<Cell> cells;  ///< by index

  int changing = 0;
  PlaneId first_motion = 0;
  PlaneId nowhere = 0;
  PlaneId everywhere = 0;
  std::vector<PlaneId> plane_of;  ///< by feature
  std::vector<Word> memory;       ///< before any turn
  std::vector<Word> masks;

  std::array<Script, kInputs> scripts;
  std::vector<Layer> layers;
  PlaneFilter player;
  std::vector<PlaneCondition> win_conditions;
  Commands commands;
  Goal goal;

  /// For each word of the changing objects' planes, a mask of the bits that can change.
  std::vector<Word> free_bits;

  int board_words() const { return changing * words; }
};

}  // namespace gridproof::puzzlescript
