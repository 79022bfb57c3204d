#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

/// The readers of the simpler sections, a source file each.
namespace gridproof::puzzlescript {

/// Sets the game's options, and returns its palette.
const Palette& read_prelude(const Source& source, Game& game, Remarks& remarks);

struct ObjectEntry {
  Tokens names;
  Grid<Paint> sprite{{kSpriteSide, kSpriteSide}};
};

std::vector<ObjectEntry> read_objects(const Source& source, const Palette& palette,
                                      Remarks& remarks);

/// Sounds are checked, and then ignored.
void check_sounds(const Source& source, const Vocabulary& names, Remarks& remarks);

void read_win_conditions(const Source& source, const Vocabulary& names, Game& game,
                         Remarks& remarks);
void read_levels(const Source& source, const Vocabulary& names, Game& game, Remarks& remarks);

}  // namespace gridproof::puzzlescript
