#include "gridproof/model/kind.hpp"

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/game_level.hpp"
#include "gridproof/kinds/puzzlescript/read/exported_game.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"
#include "gridproof/model/pack.hpp"

namespace gridproof::puzzlescript {
namespace {

void read(std::string_view text, Pack& pack) {
  Remarks remarks;
  std::optional<Game> compiled = compile(text, remarks, pack.reading_limits);
  pack.remarks = remarks.others();
  pack.error = remarks.fatal();
  if (!compiled) return;
  const auto game = std::make_shared<const Game>(std::move(*compiled));
  pack.limit = game->limit;
  pack.levels = make_game_levels(game);
  for (const LevelMap& map : game->levels) pack.first_lines.push_back(map.first_line);
}

constexpr std::string_view kStarter = R"(title New game

OBJECTS

Background
lightgreen

Target
darkblue
.....
.000.
.0.0.
.000.
.....

Wall
darkgray

Player
blue
.000.
.000.
00000
.000.
.0.0.

Crate
orange
00000
0...0
0...0
0...0
00000

LEGEND

. = Background
# = Wall
P = Player
* = Crate
O = Target

SOUNDS

COLLISIONLAYERS

Background
Target
Player, Wall, Crate

RULES

[ > Player | Crate ] -> [ > Player | > Crate ]

WINCONDITIONS

All Target on Crate

LEVELS

########
#......#
#......#
#.P*.O.#
#......#
#......#
########
)";

}  // namespace

extern constinit const Kind kKind{.name = "puzzlescript",
                                  .resembles = resembles,
                                  .read = read,
                                  .unwrap = source_in_page,
                                  .starter = kStarter};

}  // namespace gridproof::puzzlescript
