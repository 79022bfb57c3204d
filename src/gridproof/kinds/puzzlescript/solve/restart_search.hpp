#pragma once

#include <span>
#include <string_view>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/search/outcome.hpp"

/// Restart and undo mostly go back to where the player has been, so searches leave them out. But a
/// level is unsolvable only if they cannot win it either.
namespace gridproof::puzzlescript {

/// Whether restart or undo may lead to a position that the five keys do not. There are two ways:
///  - A restart runs the opening turn again, but on the board of a checkpoint.
///  - A checkpoint, or a `restart` rule's undo point, is saved in the middle of an `again` chain,
///    and going back there finds the board at rest.
bool can_restart_help(const Program& program);

/// Searches with restart and undo as moves too. The verdict is `unknown`, with no limit, if play is
/// uncertain or if there may be a win that takes several undos. `program` must be made from
/// `reach`.
Outcome<Button> solve_with_restart(const Reach& reach, const Program& program,
                                   std::span<const Button> after, std::string_view seed,
                                   Budget& budget);

}  // namespace gridproof::puzzlescript
