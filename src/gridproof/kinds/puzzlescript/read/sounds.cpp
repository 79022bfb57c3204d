#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {

void check_sounds(const Source& source, const Vocabulary& names, Remarks& remarks) {
  // The forks have further events, volumes and animations, and play depends on none of them.
  if (source.dialect().is_fork) return;
  constexpr std::string_view kEvents =
      "sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10 undo restart titlescreen startgame "
      "cancel endgame startlevel endlevel showmessage closemessage";
  for (const Line& line : source[Section::sounds]) {
    const Tokens tokens = line.tokens();
    if (tokens.empty()) continue;
    std::size_t at = 1;
    const auto takes = [&](std::string_view words) {
      const bool fits = at < tokens.size() && tokens[at].is_in(words);
      at += fits ? 1 : 0;
      return fits;
    };

    bool is_valid = tokens[0].is_in(kEvents);
    const Meaning* const subject = names.find(tokens[0].text);
    if (subject != nullptr && !is_valid) {
      const bool is_motion = takes("move cantmove");
      is_valid = !subject->is_aggregate() && (is_motion || takes("create destroy action"));
      while (is_motion && takes("up down left right horizontal vertical orthogonal")) continue;
    }
    if (!is_valid || at + 1 != tokens.size() ||
        tokens[at].text.find_first_not_of("0123456789") != std::string::npos) {
      // The official engine counts no error for a lone word, unless it is an unknown name.
      const bool is_incomplete =
          tokens.size() == 1 &&
          (tokens[0].is_in(kEvents) || subject != nullptr || name_length(tokens[0].text) == 0);
      remarks.error(line.place(),
                    "a sound should be an event, or an object and what it does, and then a number",
                    is_incomplete ? 0 : 1);
    }
  }
}

}  // namespace gridproof::puzzlescript
