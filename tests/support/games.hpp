#pragma once

#include <string>
#include <string_view>

#include "support/levels.hpp"

namespace gridproof::test {

/// A small PuzzleScript game. In each part a semicolon starts a new line, and in `levels` a space
/// starts a new row. The player, the walls, a and b share a layer; so do c and d; t lies beneath.
struct SmallGame {
  // NOLINTBEGIN(*-redundant-member-init): initialisers let tests leave parts out
  std::string rules;
  std::string levels;
  std::string wins = {};
  std::string prelude = {};
  std::string legend = {};
  // NOLINTEND(*-redundant-member-init)

  std::string text() const {
    return replaced(prelude +
                        ";OBJECTS;Background .;white;Player p;blue;Wall "
                        "#;grey;a;red;b;green;c;pink;d;yellow;t;orange;"
                        "LEGEND;ab = a or b;cd = c or d;ac = a or c;x = a and c;" +
                        legend +
                        ";SOUNDS;COLLISIONLAYERS;Background;t;Player, Wall, ab;c, d;RULES;" +
                        rules + ";WINCONDITIONS;" + wins + ";LEVELS;" +
                        replaced(replaced(levels, " ", ";"), "message;", "message ") + ';',
                    ";", "\n");
  }
};

}  // namespace gridproof::test
