#pragma once

#include <functional>
#include <optional>

#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::puzzlescript {

/// The opening turn often decorates a level once and for all. Fitting the rules again to the board
/// after it drops those rules, and turns what they placed into constant scenery. Returns nothing
/// where that does not apply.
std::optional<Reach> refit(Board& board, Meter& meter);

/// Prepares a search from a board: its program, its inputs, and the encoding of its keys.
class SearchStart {
 public:
  /// With `accepts_chance`, a position counts its random draws, and real time has a tick input.
  SearchStart(Board& board, const Machine::Options& options, bool accepts_chance,
              Budget* budget = nullptr);

  const Play& play() const { return play_; }
  Play& play() { return play_; }

  /// If a position overflows its key, an exception ends `search`, which is rerun with wider keys.
  void search(Solver solver, Budget& budget,
              const std::function<void(const PlaySpace&)>& search) const;

  /// The same with keys that have room for any position. They are longer, but need no samples.
  void search_briefly(const std::function<void(const PlaySpace&)>& search) const;

 private:
  Meter meter_;
  std::optional<Program> refitted_;
  Play play_;
  PositionBits free_bits_;
};

/// Calls `attempt` on the level without its random decoration, if that can be removed. If it
/// cannot, or if `attempt` returns false, calls `attempt` on the whole level.
void try_bare_first(const Reach& reach, const Program& program,
                    const std::function<bool(const Program&, Machine::Options)>& attempt,
                    Budget* budget = nullptr);

}  // namespace gridproof::puzzlescript
