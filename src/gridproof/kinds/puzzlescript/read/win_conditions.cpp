#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::string_view kWinExamples = R"("No Fruit" or "All Target on Crate")";

std::string left_out_for(const Token& name) {
  return quote(name.text) + " is not defined, so this condition is left out";
}

/// Only reports mistakes. The condition is read from the positions of `words` in any case.
void check_wording(const Line& line, const Tokens& words, const Vocabulary& names,
                   Remarks& remarks) {
  Scanner text(line);
  for (std::size_t index = 0; !text.at_end(); ++index) {
    Token word = index % 2 == 1 ? text.take_object_name() : text.take_name();
    const bool is_junk = word.text.empty();
    if (is_junk) word = text.take(std::string::npos);
    if (is_junk || index > 3 || (index == 0 && !word.is_in("all any some no")) ||
        (index == 2 && word != "on")) {
      remarks.error(word.place, "unexpected " + quote(word.text) +
                                    ": a win condition should read like " +
                                    std::string(kWinExamples));
    } else if (index % 2 == 1 && names.find(word.text) == nullptr) {
      const bool counts =
          (index == 1 ? words.size() > 1 : words.size() == 4) && words[index] == word.text;
      remarks.error(word.place, counts ? left_out_for(word) : quote(word.text) + " is not defined",
                    counts ? 2 : 1);
    }
  }
}

std::optional<Filter> filter_for(const Token& name, const Vocabulary& names, Remarks& remarks) {
  const Meaning* const meaning = names.find_last(name.text);
  if (meaning != nullptr && !meaning->is_undefined()) return meaning->filter();
  remarks.error(name.place, left_out_for(name));
  return std::nullopt;
}

}  // namespace

void read_win_conditions(const Source& source, const Vocabulary& names, Game& game,
                         Remarks& remarks) {
  for (const Line& line : source[Section::win_conditions]) {
    if (line.text.empty()) continue;
    const Tokens words = line.before_comment().tokens();
    check_wording(line, words, names, remarks);
    if (words.size() < 2) {
      remarks.error(line.place(),
                    "this condition is left out, expected one like " + std::string(kWinExamples));
      continue;
    }
    const bool has_place = words.size() == 4;
    if (words.size() > 2 && !has_place)
      remarks.warn(words[2].place, "only the first two words of this condition count");
    const auto subject = filter_for(words[1], names, remarks);
    // A filter that needs all of no objects passes every cell.
    const auto place = has_place ? filter_for(words[3], names, remarks) : Filter{{}, true};
    if (!subject || !place) continue;
    WinCondition& condition = game.win_conditions.emplace_back(
        WinCondition{WinCondition::Amount::some, *subject, *place});
    if (words[0] == "no") condition.amount = WinCondition::Amount::no;
    if (words[0] == "all") condition.amount = WinCondition::Amount::all;
  }
}

}  // namespace gridproof::puzzlescript
