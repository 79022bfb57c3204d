#pragma once

#include <cstdint>
#include <optional>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/model/draft.hpp"

namespace gridproof::puzzlescript {

/// The rules of a game, fitted once for all the variations of a level. Fitting them to one level
/// takes as long as searching a thousand states, and most variations have fewer.
///
/// It is fitted to a board on which each free cell may hold any of some objects, and must hold
/// none. A `Reach` holds for every start that lies between its `must` and its `may`, so it holds
/// for each variation. Threads may share it.
class SharedFitting {
 public:
  /// `objects` are those that may be put into a cell that is not fixed.
  SharedFitting(const Game& game, const LevelMap& map, const Grid<std::uint8_t>& is_fixed,
                const Features& objects, Meter& meter);

  /// Proves a small level by breadth-first search. It gives up on a larger one, which is worth a
  /// fitting of its own, and wherever chance, real time or a restart may matter.
  std::optional<QuickProof> prove(const LevelMap& map, const Limits& limits) const;

  /// Returns nothing if the map has an object that the rules were not fitted for.
  std::optional<bool> is_won_by(const LevelMap& map, Moves moves) const;

 private:
  std::optional<std::vector<Word>> position_of(const LevelMap& map) const;
  std::optional<QuickProof> search(const LevelMap& map, const Limits& limits,
                                   std::uint64_t* rules_tried = nullptr) const;

  Reach reach_;
  Program program_;
  std::int64_t most_states_ = 0;
};

}  // namespace gridproof::puzzlescript
