#include "gridproof/kinds/puzzlescript/compile/ways_to_win.hpp"

#include <fmt/format.h>

#include <set>
#include <string>

namespace gridproof::puzzlescript {
namespace {

/// Returns a key that is equal for two rules with the same left side.
std::string left_side_of(const WrittenRule& rule) {
  std::string text = rule.is_late ? "late" : "";
  for (const Heading direction : rule.directions) text += std::to_string(ordinal(direction));
  for (const WrittenBracket& bracket : rule.brackets) {
    text += '[';
    for (const WrittenCell& cell : bracket) {
      text += cell.is_ellipsis ? "|..." : "|";
      for (const Term& term : cell.left)
        text += fmt::format(" {} {}", static_cast<int>(term.prefix), term.name->name);
    }
  }
  return text;
}

}  // namespace

void check_ways_to_win(const WrittenRules& written, Place conditions, Game& game,
                       Remarks& remarks) {
  std::set<std::int64_t> winning_lines;
  for_each_rule(game.rules, [&](const Rule& rule) {
    if ((rule.commands & kWin) != 0) winning_lines.insert(rule.line);
  });
  if (winning_lines.empty() && game.win_conditions.empty()) {
    remarks.warn(conditions,
                 "the game has no win condition and no win command, so no level can be won");
  }

  // The official player forgets a turn's commands while it shows that turn's message.
  std::set<std::string> with_message;
  for (const WrittenRule& rule : written.rules) {
    if (rule.has_message) with_message.insert(left_side_of(rule));
  }
  for (const WrittenRule& rule : written.rules) {
    if (!winning_lines.contains(rule.place.line) || !with_message.contains(left_side_of(rule)))
      continue;
    game.swallowed_wins.push_back(static_cast<int>(rule.place.line));
    remarks.warn(rule.place,
                 "in the official player a message in the same turn swallows this win command, "
                 "though it counts here: put the message after the level");
  }
}

}  // namespace gridproof::puzzlescript
