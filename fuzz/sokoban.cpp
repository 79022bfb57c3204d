// Sokoban packs, as text and as XML: reading them, and writing them again.
#include "gridproof/formats/read_pack.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const Kind& kind = *find_kind("sokoban");
  const std::string text = text_in(source_of(bytes));
  const Pack pack = read_pack(text, kind);
  if (pack.error) return;
  for (const auto& level : pack.levels) level->replay(MoveList{"r", "u", "l", "d"});
  const Level& last = *pack.levels.back();
  if (last.mistake()) {
    render_panels(last.draw({}, View::position), {}, {200, 300});
    return;
  }
  exercise(pack);
  if (!kind.resembles(text) || !kind.pack_format->can_revise(text)) return;
  const Solution solution = last.solve({tight_limits(), Solver::tuned, {}});
  const std::string revised = kind.pack_format->with_better_solutions(
      text, pack.levels, {{pack.levels.size() - 1, solution.moves}});
  const Pack again = read_pack(revised, kind);
  require(revised.size() >= text.size() && again.levels.size() == pack.levels.size(),
          "a pack survives being revised");
}
