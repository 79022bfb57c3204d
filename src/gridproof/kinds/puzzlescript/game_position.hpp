#pragma once

#include "gridproof/kinds/puzzlescript/fitting.hpp"
#include "gridproof/model/position.hpp"

namespace gridproof::puzzlescript {

/// Returns the first position of a level. The fitter must outlive it.
std::shared_ptr<const PositionState> start_of_level(Fitter& fitter, std::size_t index,
                                                    const Variation& variation,
                                                    const ReplayOptions& options);

/// The names of the keys that a player has.
MoveList keys_of(const Game& game);

}  // namespace gridproof::puzzlescript
