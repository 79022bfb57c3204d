#include "gridproof/kinds/puzzlescript/read/written_rule.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

std::optional<Prefix> prefix_named(std::string_view word) {
  using enum Prefix;
  constexpr auto kWords =
      std::to_array<std::pair<std::string_view, Prefix>>({{"up", up},
                                                          {"down", down},
                                                          {"left", left},
                                                          {"right", right},
                                                          {"action", action},
                                                          {"no", no},
                                                          {"stationary", stationary},
                                                          {"random", random},
                                                          {"randomdir", random_direction},
                                                          {">", forward},
                                                          {"<", backward},
                                                          {"^", leftward},
                                                          {"v", rightward},
                                                          {"parallel", parallel},
                                                          {"perpendicular", perpendicular},
                                                          {"moving", moving},
                                                          {"orthogonal", orthogonal},
                                                          {"horizontal", horizontal},
                                                          {"vertical", vertical}});
  for (const auto& [name, prefix] : kWords) {
    if (name == word) return prefix;
  }
  return std::nullopt;
}

Commands command_named(const Token& word) {
  constexpr auto kWords =
      std::to_array<std::pair<std::string_view, Commands>>({{"again", kAgain},
                                                            {"cancel", kCancel},
                                                            {"checkpoint", kCheckpoint},
                                                            {"restart", kRestart},
                                                            {"win", kWin}});
  for (const auto& [name, command] : kWords) {
    if (word == name) return command;
  }
  return word.is_in("message sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10") ? kNoise : 0;
}

/// Throws `InputError` for a rule that cannot be saved.
class RuleParser {
 public:
  RuleParser(const Vocabulary& names, Remarks& remarks) : names_(names), remarks_(remarks) {}

  WrittenRule parse(Tokens tokens) && {
    rule_.place = tokens.front().place;
    if (tokens.front().text.size() > 1 && tokens.front().text.front() == '+') {
      tokens.front().text.erase(0, 1);
      tokens.insert(tokens.begin(), {"+", rule_.place});
    }
    auto token = tokens.begin();
    for (; token != tokens.end() && *token != "["; ++token) read_opening(*token);
    for (; token != tokens.end(); ++token) {
      read_body(*token);
      if (*token == "message") break;
    }
    if (!has_arrow_) throw InputError(rule_.place, "a rule needs an arrow (->)");
    if (is_inside()) remarks_.warn(rule_.place, "a [ is never closed");
    pair_sides();
    if (rule_.directions.empty()) read_opening({"orthogonal", {}});
    if (rule_.is_late && std::exchange(rule_.is_rigid, false))
      remarks_.warn(rule_.place, "a late rule cannot be rigid");
    return std::move(rule_);
  }

 private:
  using Side = std::vector<WrittenBracket>;  // whose cells use only `left`

  void read_opening(const Token& token) {
    if (token.is_in("up vertical orthogonal")) rule_.directions.push_back(Heading::north);
    if (token.is_in("down vertical orthogonal")) rule_.directions.push_back(Heading::south);
    if (token.is_in("left horizontal orthogonal")) rule_.directions.push_back(Heading::west);
    if (token.is_in("right horizontal orthogonal")) rule_.directions.push_back(Heading::east);
    if (token == "+" && std::exchange(rule_.joins_previous, true))
      remarks_.warn(token.place, "one + is enough");
    if (token == "+" && token.place != rule_.place)
      remarks_.warn(token.place, "a + belongs at the start of its line");
    rule_.is_late |= token == "late";
    rule_.is_rigid |= token == "rigid";
    rule_.is_random |= token == "random";
    if (token.is_in("global once subroutine gosub")) {
      refuse_dialect(token, "the keyword", remarks_);
    } else if (!token.is_in(
                   "+ late rigid random up down left right horizontal vertical orthogonal")) {
      remarks_.warn(token.place, quote(token.text) +
                                     " cannot stand before a rule's first [, where only absolute "
                                     "directions, late, rigid, random and + can");
    }
  }

  void read_body(const Token& token) {
    const Commands command = command_named(token);
    const Meaning* const name = names_.find(token.text);
    const auto prefix = prefix_named(token.text);
    if (token.is_in("[ ] | ->")) return read_punctuation(token);
    if (is_inside() && prefix && (!prefix_ || name == nullptr)) {
      if (std::exchange(prefix_, prefix))
        throw InputError(token.place, "a name can have only one word before it");
    } else if (is_inside() && token == "...") {
      cell().is_ellipsis = true;
    } else if (is_inside() && name != nullptr) {
      cell().left.push_back({std::exchange(prefix_, std::nullopt).value_or(Prefix::none), name});
    } else if (command != 0) {
      if (is_inside() || !has_arrow_)
        remarks_.warn(token.place, "commands belong at the end of a rule");
      rule_.commands |= command;
    } else if (!is_inside() && name == nullptr &&
               token.is_in("goto gosub link log nosave quit status undo")) {
      refuse_dialect(token, "the command", remarks_);
    } else if (name != nullptr || prefix || token == "...") {
      remarks_.warn(token.place, quote(token.text) + " is ignored outside square brackets");
    } else {
      remarks_.warn(token.place, quote(token.text) + " is not defined, and is ignored");
    }
  }

  void read_punctuation(const Token& token) {
    if (prefix_) throw InputError(token.place, "the word before this has no name to act on");
    if (token == "->") {
      if (std::exchange(has_arrow_, true)) remarks_.warn(token.place, "a rule has only one arrow");
      if (is_inside()) remarks_.warn(token.place, "an arrow cannot be inside square brackets");
    } else if (token == "[") {
      if (is_inside() && (bracket_.size() > 1 || !cell().left.empty()))
        remarks_.warn(token.place, "the [ before this one is not closed");
      if (!is_inside()) bracket_.resize(1);
    } else if (!is_inside()) {
      remarks_.warn(token.place, "this " + token.text + " is outside square brackets");
    } else if (token == "|") {
      bracket_.emplace_back();
    } else {
      (has_arrow_ ? right_ : rule_.brackets).push_back(std::exchange(bracket_, {}));
    }
  }

  WrittenCell& cell() { return bracket_.back(); }
  bool is_inside() const { return !bracket_.empty(); }

  void pair_sides() {
    if (rule_.brackets.empty())
      throw InputError(rule_.place, "a rule needs something in square brackets to look for");
    rule_.has_right_side = !right_.empty();
    if (rule_.has_right_side ? right_.size() != rule_.brackets.size() : rule_.commands == 0) {
      throw InputError(
          rule_.place,
          "each [ ] on the left needs one on the right, unless the right has only commands");
    }
    for (std::size_t i = 0; i < right_.size(); ++i) {
      WrittenBracket& bracket = rule_.brackets[i];
      if (bracket.size() != right_[i].size())
        throw InputError(rule_.place,
                         "a [ ] on the right needs as many cells as its twin on the left");
      for (std::size_t k = 0; k < bracket.size(); ++k) {
        if (bracket[k].is_ellipsis != right_[i][k].is_ellipsis)
          throw InputError(rule_.place,
                           "an ellipsis needs one in the same place on the other side");
        bracket[k].right = std::move(right_[i][k].left);
      }
    }
    for (WrittenBracket& bracket : rule_.brackets) check_ellipses(bracket);
  }

  void check_ellipses(WrittenBracket& bracket) const {
    const auto is_crowded = [](const WrittenCell& cell) {
      return cell.is_ellipsis && (!cell.left.empty() || !cell.right.empty());
    };
    if (std::ranges::any_of(bracket, is_crowded))
      throw InputError(rule_.place, "an ellipsis needs a cell to itself");
    const auto both = [](const WrittenCell& a, const WrittenCell& b) {
      return a.is_ellipsis && b.is_ellipsis;
    };
    bracket.erase(std::ranges::unique(bracket, both).begin(), bracket.end());
    if (bracket.front().is_ellipsis || bracket.back().is_ellipsis)
      throw InputError(rule_.place, "an ellipsis needs a cell on each side");
    if (std::ranges::count_if(bracket, &WrittenCell::is_ellipsis) > 2)
      throw InputError(rule_.place, "a [ ] can hold only two ellipses");
  }

  const Vocabulary& names_;
  Remarks& remarks_;
  WrittenRule rule_;
  Side right_;
  WrittenBracket bracket_;  // empty outside square brackets
  std::optional<Prefix> prefix_;
  bool has_arrow_ = false;
};

void read_loop_mark(const Token& mark, std::vector<Loop>& loops, Remarks& remarks) {
  const bool is_open = !loops.empty() && loops.back().last_line == Loop().last_line;
  if (is_open == (mark == "startloop")) {
    remarks.warn(mark.place, is_open ? "loops cannot be nested" : "this endloop has no startloop");
  } else if (is_open) {
    loops.back().last_line = mark.place.line;
  } else {
    loops.push_back({mark.place.line});
  }
}

}  // namespace

WrittenRules read_rules(const Source& source, const Vocabulary& names, Remarks& remarks) {
  WrittenRules written;
  bool is_after_loop_mark = false;
  for (const Line& line : source[Section::rules]) {
    Tokens tokens = line.tokens("[ ] | ->");
    if (line.comment_column > 0) {
      remarks.warn({line.number, line.comment_column},
                   "what follows a comment on a rule's line is ignored");
      std::erase_if(tokens,
                    [&](const Token& token) { return token.place.column > line.comment_column; });
    }
    if (tokens.empty()) continue;
    if (tokens.size() == 1 && tokens[0].is_in("startloop endloop")) {
      read_loop_mark(tokens[0], written.loops, remarks);
      is_after_loop_mark = true;
      continue;
    }
    try {
      written.rules.push_back(RuleParser(names, remarks).parse(std::move(tokens)));
      if (std::exchange(is_after_loop_mark, false) && written.rules.back().joins_previous) {
        remarks.warn(line.place(), "a loop cannot start or end inside a group of rules");
      }
    } catch (const InputError& error) {
      remarks.warn(error.place(), std::string(error.what()) + ", so this rule is left out");
    }
  }
  if (!written.loops.empty() && written.loops.back().last_line == Loop().last_line) {
    remarks.warn({written.loops.back().first_line, 1}, "this startloop has no endloop");
  }
  return written;
}

}  // namespace gridproof::puzzlescript
