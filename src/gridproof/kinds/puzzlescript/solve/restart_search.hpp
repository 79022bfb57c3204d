#pragma once

#include <span>
#include <string_view>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/search/outcome.hpp"

/// Restart and undo mostly lead to positions that the player has seen, so the main search omits
/// them. But a level is unsolvable only if they cannot win it either.
namespace gridproof::puzzlescript {

/// Whether restart or undo may reach a position that the five keys cannot. There are two ways:
///  - A restart runs the opening turn again, but on the board of a checkpoint.
///  - A checkpoint, or a `restart` rule's undo point, is saved in the middle of an `again` chain,
///    and returning to it does not resume the chain.
bool can_restart_help(const Program& program);

/// Searches with restart and undo as extra moves. The verdict is `unknown`, with no limit, if
/// chance or real time affects play, or if a win may need several undos. `program` must be made
/// from `reach`.
Outcome<Button> solve_with_restart(const Reach& reach, const Program& program,
                                   std::span<const Button> after, std::string_view seed,
                                   Budget& budget);

}  // namespace gridproof::puzzlescript
