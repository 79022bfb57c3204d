#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

/// A level's rules in the form that `Machine` runs. All its planes lie end to end in one memory, so
/// a feature of a neighbouring cell is just a distance in bits.
namespace gridproof::puzzlescript {

/// A plane's place in the memory, in planes. It is as wide as an address, to index with at once.
using PlaneId = std::ptrdiff_t;

/// In bits, from the memory's start to a feature of a cell, less the index of the probe's anchor.
using Address = int;

/// Whether a cell near the anchor has any of some features, or has none of them.
struct Test {
  int word;   ///< the first feature's address, in words
  int bit;    ///< and the rest of it
  Word flip;  ///< all ones for "none"
  std::vector<int> other_words;
};

struct Addition {
  Address address;
  int offset;  ///< from the anchor
  PlaneId plane;
};

/// The parts of a cell's change that plain bits cannot say.
struct RandomCell {
  int offset = 0;                ///< from the anchor
  std::vector<Feature> objects;  ///< to choose from
  std::vector<int> layers;       ///< to give a direction
};

struct RigidCell {
  int offset = 0;
  std::vector<int> layers;
};

/// A run of a rule. Its matches are named by the cell of its rarest test, the anchor.
struct Probe {
  PlaneId anchor = 0;
  std::vector<PlaneId> other_anchors;  ///< if that test takes any of several objects
  int starts = 0;  ///< in `Program::masks`: the anchor cells that can ever match
  WordSet start_words = 0;
  std::vector<Test> tests;  ///< the likeliest to fail first

  std::vector<Address> clear;
  std::vector<Addition> set;
  std::vector<RigidCell> rigid;
  std::vector<RandomCell> random;
  std::vector<Address> watched;  ///< with random cells: all that can change

  int cells_before = 0;  ///< the anchor
  int cells_after = 0;
};

using Probes = std::vector<Probe>;

struct Step {
  enum class Sort : std::uint8_t {
    sweep,   ///< one run whose matches cannot disturb each other: all are applied at once
    pairs,   ///< the same for two runs with an ellipsis between them
    single,  ///< one run whose matches can, though mostly there is just one
    one_by_one,
    random_group,  ///< heads the steps that it chooses from
    loop_end,
  };

  Sort sort = Sort::one_by_one;
  Heading direction = Heading::east;
  Commands commands = 0;
  std::uint8_t rigid_tag = 0;
  bool is_avoided = false;
  int first = 0;  ///< step of its group, or of its loop
  int end = 0;    ///< of its group
  /// How many of the group's steps, going round from here, may have more to do after a change.
  int wakes = 0;
  std::vector<Probes> conditions;  ///< brackets that only have to match somewhere
  std::vector<Probes> brackets;
};

/// Steps, each with two planes that must not be empty for it to match.
struct Stage {
  std::vector<std::array<PlaneId, 2>> gates;
  std::vector<Step> steps;
};

/// A key gives its motion to the players of one object.
struct Impulse {
  PlaneId player;
  PlaneId motion;
};

/// One direction in which things of a layer can move.
struct Lane {
  PlaneId motion;
  int offset;  ///< from a cell to the next
  int exits;   ///< in `Program::masks`: the cells whose next is on the board, and no scenery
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
  std::vector<PlaneId> passing;  ///< the motions and tags that a turn can use
  /// Nothing that comes after a `cancel` can be observed.
  bool ends_at_cancel = false;
};

/// Planes that do not exist are `Program::nowhere`.
struct Layer {
  std::vector<PlaneId> objects;  ///< those that can change
  PlaneId scenery = 0;           ///< all the others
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
  std::vector<int> words;  ///< in which it can be decided
};

/// The memory holds, in order: the objects that can change, the same at the last checkpoint, a
/// plane whose first word counts random draws, motions and tags, and then what never changes.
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

  /// For each word of the objects that can change, the bits that can.
  std::vector<Word> free_bits;

  int board_words() const { return changing * words; }
};

}  // namespace gridproof::puzzlescript
