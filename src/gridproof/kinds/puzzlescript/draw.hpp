#pragma once

#include <span>
#include <string>

#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::puzzlescript {

/// Draws play with the game's own sprites, or in a terminal with the symbols of its legend.
Scene draw(const Program& program, std::span<const Button> buttons, const std::string& seed,
           View view);

/// Continues a session in which `earlier` buttons have been pressed already.
Scene draw(Session& session, std::span<const Button> buttons, std::size_t earlier, View view);

}  // namespace gridproof::puzzlescript
