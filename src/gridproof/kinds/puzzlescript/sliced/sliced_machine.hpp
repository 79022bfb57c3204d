#pragma once

#include "gridproof/kinds/puzzlescript/run/machine.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_mover.hpp"

namespace gridproof::puzzlescript {

/// Plays one key in many positions at once. It defers to `Machine` whatever is rare.
class SlicedMachine {
 public:
  /// The lanes by their `Ending`. In the others, the key has done nothing.
  struct Endings {
    Lanes rested;
    Lanes won;
    Lanes restarted;  ///< by a rule; their objects mean nothing
    Lanes deferred;
  };

  SlicedMachine(SlicedBoard& board, const Machine::Options& options);

  /// The board must be as it was loaded.
  Endings press(Input input, const Lanes& lanes);

 private:
  struct Turn {
    Lanes changed;
    Lanes won;
    Lanes restarted;
    Lanes asks_again;
  };

  Turn play_turn(Input input, const Lanes& lanes);
  void run_rules_and_move(const Script& script, Lanes lanes);
  Lanes with_a_player_moved() const;
  Lanes meeting_win_conditions(Lanes lanes) const;

  SlicedInterpreter interpreter_;
  SlicedBoard& board_;
  const Program& program_;
  Machine::Options options_;
  bool is_rigid_;
  SlicedMover mover_;
};

}  // namespace gridproof::puzzlescript
