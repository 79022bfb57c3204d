#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {

void read_win_conditions(const Source& source, const Vocabulary& names, Game& game,
                         Remarks& remarks) {
  for (const Line& line : source[Section::win_conditions]) {
    const Tokens tokens = line.tokens();
    if (tokens.empty()) continue;
    const bool has_place = tokens.size() >= 4 && tokens[2] == "on";
    const bool has_amount = tokens[0].is_in("all any some no") && tokens.size() >= 2;
    if (!has_amount || tokens.size() != (has_place ? 4 : 2)) {
      remarks.warn(line.place(),
                   R"(a win condition should read like "No Fruit" or "All Target on Crate")");
      if (!has_amount) continue;
    }

    const auto filter_for = [&](const Token& name) {
      const Meaning* const meaning = names.find(name.text);
      if (meaning == nullptr) remarks.warn(name.place, quote(name.text) + " is not defined");
      return meaning != nullptr ? meaning->filter() : Filter();
    };
    WinCondition& condition = game.win_conditions.emplace_back();
    if (tokens[0] != "no")
      condition.amount =
          tokens[0] == "all" ? WinCondition::Amount::all : WinCondition::Amount::some;
    condition.subject = filter_for(tokens[1]);
    // All of no objects are in every cell.
    condition.place = has_place ? filter_for(tokens[3]) : Filter{{}, true};
  }
}

}  // namespace gridproof::puzzlescript
