// PuzzleScript sources: reading, expanding, fitting to a level, and a short search.
#include "gridproof/formats/read_pack.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  const Pack pack = read_pack(text_in(source_of(bytes)), *find_kind("puzzlescript"));
  require(pack.error.has_value() == pack.levels.empty(), "a game has levels or a mistake");
  if (!pack.error) solve_and_draw(*pack.levels.back());
}
