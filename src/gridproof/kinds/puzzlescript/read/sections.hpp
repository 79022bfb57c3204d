#pragma once

#include <vector>

#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

/// The readers of the simpler sections. Each has a source file of its own.
namespace gridproof::puzzlescript {

/// Sets the game's options, and returns its palette.
const Palette& read_prelude(const Source& source, Game& game, Remarks& remarks);

/// Returns the palette with the colours that a fork's `color_palette` replaces.
Palette with_overrides(Palette palette, const Source& source, Remarks& remarks);

/// Whether the game is for PuzzleScript Plus or PuzzleScript Next.
bool is_for_a_fork(const Source& source);

/// Returns the size of the sprites in the source. They are scaled to `kSpriteSide` when read.
Size written_sprite_size(const Source& source);

struct ObjectEntry {
  Tokens names;
  Grid<Paint> sprite{{kSpriteSide, kSpriteSide}};
};

std::vector<ObjectEntry> read_objects(const Source& source, const Palette& palette,
                                      Remarks& remarks);

/// What `read_objects` does for a game of PuzzleScript Plus or PuzzleScript Next.
std::vector<ObjectEntry> read_fork_objects(const Source& source, const Palette& palette,
                                           Remarks& remarks);

/// `a = b`, `a = b and c` or `a = b or c`.
struct LegendEntry {
  Token name;
  Tokens members;
  bool is_aggregate = false;
};

std::vector<LegendEntry> read_legend(const Source& source, Remarks& remarks);

/// Sounds are checked, and then ignored.
void check_sounds(const Source& source, const Vocabulary& names, Remarks& remarks);

void read_win_conditions(const Source& source, const Vocabulary& names, Game& game,
                         Remarks& remarks);
void read_levels(const Source& source, const Vocabulary& names, Game& game, Remarks& remarks);

}  // namespace gridproof::puzzlescript
