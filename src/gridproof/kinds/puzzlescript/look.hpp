#pragma once

#include <map>
#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::puzzlescript {

Shapes shapes_of(const Object& object);

/// Chooses a terminal character for each cell, and records its meaning for the picture's key.
class Lettering {
 public:
  explicit Lettering(const Game& game) : game_(game) {}

  Glyph glyph_for(const Features& objects);

  /// That glyph, and to its right one for what it covers, if it covers anything.
  std::vector<Glyph> glyphs_for(const Features& objects);

  /// Lists the characters used so far, as in "#=wall p=player".
  std::string key() const;

 private:
  char letter_for(const Features& objects);

  const Game& game_;
  std::map<char, Features> used_;
};

}  // namespace gridproof::puzzlescript
