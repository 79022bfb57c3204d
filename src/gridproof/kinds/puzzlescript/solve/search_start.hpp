#pragma once

#include <functional>
#include <optional>

#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::puzzlescript {

/// All that a search needs to set out from a board.
class SearchStart {
 public:
  SearchStart(Board& board, const Machine::Options& options, bool accepts_chance,
              Budget* budget = nullptr);

  const Play& play() const { return play_; }

  /// A position that does not fit its key unwinds `search`, which is called again with more room.
  void search(Solver solver, Budget& budget,
              const std::function<void(const PlaySpace&)>& search) const;

 private:
  Meter meter_;
  std::optional<Program> refitted_;
  Play play_;
  PositionBits free_bits_;
};

/// Calls `attempt` with the level less its decoration, if it has any, and with the whole level if
/// that was not enough. It returns whether it was.
void try_bare_first(const Reach& reach, const Program& program,
                    const std::function<bool(const Program&, Machine::Options)>& attempt,
                    Budget* budget = nullptr);

}  // namespace gridproof::puzzlescript
