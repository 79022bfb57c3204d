// Rules for changing a PuzzleScript level: reading them, and making a few changes.
#include "gridproof/model/variation.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  constexpr std::string_view kGame =
      "OBJECTS\nBackground .\nwhite\nWall #\ngrey\nPlayer P\nblue\nCrate *\norange\nTarget O\nred\n"
      "LEGEND\n@ = Crate and Target\nThing = Wall or Crate\nSOUNDS\n"
      "COLLISIONLAYERS\nBackground\nTarget\nPlayer, Wall, Crate\n"
      "RULES\n[ > Player | Crate ] -> [ > Player | > Crate ]\n"
      "WINCONDITIONS\nall Target on Crate\nLEVELS\n#######\n#P*.O.#\n#.@#..#\n#######\n";
  static const Pack pack = read_pack(kGame, all_kinds());
  VariationRequest request;
  request.change_rules = text_in(source_of(bytes));
  try {
    Budget budget;
    const Origin origin = pack.levels.front()->variable().origin(request, kGame, budget);
    Random random(0);
    if (const DraftPtr changed = origin.factory.first_draft(random)->edited(random))
      solve_and_draw(*changed->level({}));
  } catch (const InputError&) {
    return;  // a proper refusal
  }
}
