#pragma once

#include <span>
#include <string>

#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::puzzlescript {

/// With the game's own sprites, and in a terminal with the symbols of its legend.
Scene draw(const Program& program, std::span<const Button> buttons, const std::string& seed,
           View view);

/// The same for buttons that are pressed in a session, after `earlier` others.
Scene draw(Session& session, std::span<const Button> buttons, std::size_t earlier, View view);

}  // namespace gridproof::puzzlescript
