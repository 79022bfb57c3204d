#pragma once

#include <functional>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/solve/codec.hpp"
#include "gridproof/kinds/puzzlescript/solve/walk_memory.hpp"
#include "gridproof/search/space.hpp"

namespace gridproof::puzzlescript {

/// Follows walks, which are keys that change nothing but where the one player is or which way it
/// faces. It finds every other key that can be pressed at the end of one.
class Walker {
 public:
  using Position = std::span<const Word>;
  /// Takes a key that changed something, the position after it, and whether that is a win.
  using Result = std::function<void(Input, Position, bool)>;
  /// Runs the rules for some keys in a position.
  using Press = std::function<void(Position, std::span<const Input>, const Result&)>;
  using Visit = std::function<void(MacroMove, Position, bool)>;

  Walker(const Program& program, std::span<const Input> inputs, WalkMemory& memory);

  /// Visits where the macro moves lead, the shortest first. With `predicts`, it trusts the memory
  /// where it can, and so may be wrong. Returns for how many keys it ran the rules.
  int walk(Position from, bool predicts, const Press& press, const Visit& visit);

  /// During a visit, returns the keys of that macro move.
  std::vector<Input> keys() const;

  /// Adds what has been seen to the memory. No other thread may use the memory meanwhile.
  void report();

 private:
  /// Which of the player's objects it is, and its cell.
  struct Place {
    int form;
    int cell;
  };

  struct Stop {
    Place place;
    int previous;
    Input input;
    int length;
  };

  int address(Place place) const;
  std::optional<Place> sole_player(Position position) const;
  std::optional<Place> walked_to(Position next) const;
  void reach(Place place, Input input);
  void survey_objects();
  void add_objects(Word code, Position plane, std::vector<Word>& codes) const;
  Word around(const std::vector<Word>& codes, int cell) const;
  Word context_of(Place place, Input input) const;
  int step_of(Input input) const;
  int try_keys(bool predicts, const Press& press, const Visit& visit);

  const Program& program_;
  std::span<const Input> inputs_;
  WalkMemory& memory_;
  std::vector<WalkMemory::Observation> seen_;
  std::vector<PlaneId> forms_;

  // For each cell, with a margin, a hash of the scenery there and one of the other objects.
  std::vector<Word> scenery_;
  std::vector<Word> objects_;
  Word salt_ = 0;

  PositionBits rest_;  // the position without the player
  PositionBits here_;
  std::vector<Stop> stops_;
  std::vector<bool> is_reached_;  // by form and cell
  int at_ = 0;                    // the stop whose keys are being tried
  Input latest_ = Input::up;
};

}  // namespace gridproof::puzzlescript
