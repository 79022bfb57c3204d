#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/compile/lower.hpp"
#include "gridproof/kinds/puzzlescript/design/change_rules.hpp"
#include "gridproof/model/wording.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr int kMostDraws = 10'000;

/// The words before a rule that a game's own rules do not have.
struct Preamble {
  bool joins = false;
  std::optional<int> draws;
  std::optional<double> chance;
};

int draws_in(const Token& number) {
  const int draws = parse_int(number.text).value_or(0);
  if (draws >= 1 && draws <= kMostDraws) return draws;
  throw InputError(number.place, fmt::format("unexpected {} after choose, expected a whole number "
                                             "from 1 to {}",
                                             quote(number.text), kMostDraws));
}

double chance_in(const Token& number) {
  char* end = nullptr;
  const double chance = std::strtod(number.text.c_str(), &end);
  if (*end == '\0' && chance >= 0 && chance <= 1) return chance;
  throw InputError(number.place, fmt::format("unexpected {} after option, expected a probability "
                                             "from 0 to 1",
                                             quote(number.text)));
}

/// Takes these words out of `tokens`.
Preamble take_preamble(Tokens& tokens) {
  Preamble preamble;
  for (auto word = tokens.begin(); word + 1 < tokens.end() && *word != "[";) {
    const bool is_first = word == tokens.begin();
    if (same_word(word->text, "or") && is_first) {
      preamble.joins = true;
      word = tokens.erase(word);
    } else if (same_word(word->text, "choose")) {
      preamble.draws = draws_in(word[1]);
      word = tokens.erase(word, word + 2);
    } else if (same_word(word->text, "option")) {
      preamble.chance = chance_in(word[1]);
      word = tokens.erase(word, word + 2);
    } else {
      ++word;
    }
  }
  return preamble;
}

void throw_first(const Remarks& remarks) {
  if (const auto& fatal = remarks.fatal()) throw InputError(*fatal);
  const std::vector<InputError> others = remarks.others();
  if (others.empty()) return;
  // What follows the cause says how a game would go on, which this file does not.
  std::string message(message_of(others.front()));
  for (const std::string_view consequence : {", so ", ", and is "})
    message.resize(std::min(message.size(), message.find(consequence)));
  throw InputError(others.front().place(), message);
}

void check_is_still(const WrittenRule& rule) {
  const auto moves = [](const Term& term) {
    return term.prefix != Prefix::none && term.prefix != Prefix::no &&
           term.prefix != Prefix::random && term.prefix != Prefix::stationary;
  };
  bool has_movement = rule.is_rigid;
  for (const WrittenBracket& bracket : rule.brackets) {
    for (const WrittenCell& cell : bracket)
      has_movement |=
          std::ranges::any_of(cell.left, moves) || std::ranges::any_of(cell.right, moves);
  }
  if (has_movement) {
    throw InputError(
        rule.place, "a change has no movement, expected a rule such as [ Crate | ] -> [ | Crate ]");
  }
  if (rule.commands != 0) throw InputError(rule.place, "a change has no commands");
}

}  // namespace

std::vector<ChangeGroup> read_changes(std::string_view text, const Source& source,
                                      const Vocabulary& names, const Game& game) {
  Remarks remarks;
  RuleExpander expander(game, names, remarks);
  std::vector<ChangeGroup> groups;
  for (const Line& line : source.rule_lines_of(text, remarks)) {
    Tokens tokens = tokens_of_rule(line, remarks);
    throw_first(remarks);
    if (tokens.empty()) continue;
    const Preamble preamble = take_preamble(tokens);
    const std::optional<WrittenRule> written = read_rule(line, std::move(tokens), names, remarks);
    throw_first(remarks);
    if (!written) continue;
    check_is_still(*written);

    ChangeRule rule{{}, preamble.chance.value_or(1)};
    for (const Variant& variant : expander.expand(*written)) {
      if (auto lowered = lower(game, *written, variant, remarks))
        rule.variants.push_back(std::move(*lowered));
    }
    throw_first(remarks);
    if (rule.variants.empty()) throw InputError(line.place(), "this rule can never match");

    const bool joins = preamble.joins || written->joins_previous;
    if (joins && groups.empty()) throw InputError(line.place(), "there is no earlier rule to join");
    if (joins && preamble.draws)
      throw InputError(line.place(), "only a group's first rule can have choose");
    if (!joins) groups.push_back({preamble.draws.value_or(0), {}});
    if (preamble.joins || preamble.chance || written->is_random)
      groups.back().draws = std::max(groups.back().draws, 1);
    groups.back().rules.push_back(std::move(rule));
  }
  throw_first(remarks);
  if (groups.empty())
    throw InputError({}, "there is no rule, expected one such as: choose 1 [ Wall ] -> [ ]");
  return groups;
}

}  // namespace gridproof::puzzlescript
