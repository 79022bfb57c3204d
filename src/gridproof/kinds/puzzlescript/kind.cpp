#include "gridproof/puzzle/kind.hpp"

#include "gridproof/kinds/puzzlescript/compile/compile.hpp"
#include "gridproof/kinds/puzzlescript/game_level.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"
#include "gridproof/puzzle/pack.hpp"

namespace gridproof::puzzlescript {
namespace {

void read(std::string_view text, Pack& pack) {
  Remarks remarks;
  std::optional<Game> compiled = compile(text, remarks);
  pack.remarks = remarks.others();
  pack.error = remarks.fatal();
  if (!compiled) return;
  const auto game = std::make_shared<const Game>(std::move(*compiled));
  for (std::size_t index = 0; index < game->levels.size(); ++index) {
    pack.levels.push_back(make_game_level(game, index));
    pack.first_lines.push_back(game->levels[index].first_line);
  }
}

}  // namespace

extern constinit const Kind kKind{.name = "puzzlescript", .resembles = resembles, .read = read};

}  // namespace gridproof::puzzlescript
