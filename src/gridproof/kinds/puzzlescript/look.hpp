#pragma once

#include <map>
#include <string>
#include <vector>

#include "gridproof/kinds/puzzlescript/game.hpp"
#include "gridproof/scene/scene.hpp"

namespace gridproof::puzzlescript {

Shapes shapes_of(const Object& object);

/// Chooses a character for what a cell holds, and remembers what each has stood for.
class Lettering {
 public:
  explicit Lettering(const Game& game) : game_(game) {}

  Glyph glyph_for(const Features& objects);

  /// "#=wall p=player ..."
  std::string key() const;

 private:
  char letter_for(const Features& objects);

  const Game& game_;
  std::map<char, Features> used_;
};

}  // namespace gridproof::puzzlescript
