#include "gridproof/kinds/puzzlescript/read/written_rule.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr std::string_view kRuleMarks = "[ ] | ->";

std::optional<Prefix> prefix_named(std::string_view word) {
  // These are in the order of `Prefix`. The empty word is `Prefix::none`.
  constexpr std::array<std::string_view, 20> kWords{
      "up",         "down",          "left",      "right",      "action",     "",        "no",
      "stationary", "random",        "randomdir", ">",          "<",          "^",       "v",
      "parallel",   "perpendicular", "moving",    "orthogonal", "horizontal", "vertical"};
  static_assert(kWords[static_cast<int>(Prefix::vertical)] == "vertical");
  const auto found = std::ranges::find(kWords, word);
  if (found == kWords.end()) return std::nullopt;
  return static_cast<Prefix>(found - kWords.begin());
}

Commands command_named(const Token& word) {
  if (word == "again") return kAgain;
  if (word == "cancel") return kCancel;
  if (word == "checkpoint") return kCheckpoint;
  if (word == "restart") return kRestart;
  if (word == "win") return kWin;
  return word.is_in("message sfx0 sfx1 sfx2 sfx3 sfx4 sfx5 sfx6 sfx7 sfx8 sfx9 sfx10") ? kNoise : 0;
}

/// The forks have any number of sounds, and animations.
bool is_fork_effect(const Token& word) {
  return starts_with_word(word.text, "afx") ||
         (starts_with_word(word.text, "sfx") && parse_int(word.text.substr(3)));
}

/// One side of a cell, as far as it has been read.
struct CellSide {
  Terms terms;
  std::vector<std::string> words;  // the name in each term
  int ellipses = 0;
  std::size_t terms_before_ellipsis = 0;

  bool is_ellipsis() const { return ellipses == 1 && terms.empty(); }
};

using BracketSide = std::vector<CellSide>;

/// In `[ no a ] -> [ no a ]`, the right side must not remove an `a` that an earlier bracket has
/// just placed, so its term is dropped. The official engine never drops two terms in a row.
void drop_repeated_negations(const CellSide& left, CellSide& right) {
  std::set<std::string> absent;
  for (std::size_t i = 0; i < left.terms.size(); ++i) {
    if (left.terms[i].prefix == Prefix::no) absent.insert(left.words[i]);
  }
  Terms kept;
  bool is_dropped = false;
  for (std::size_t i = 0; i < right.terms.size(); ++i) {
    is_dropped =
        !is_dropped && right.terms[i].prefix == Prefix::no && absent.contains(right.words[i]);
    if (!is_dropped) kept.push_back(right.terms[i]);
  }
  right.terms = std::move(kept);
}

/// PuzzleScript Next reads `[ rgb ] -> [ gbr ]` as one rule for each pair of members. It does so if
/// all of a rule's properties are of one size, and none is on both sides.
void refuse_paired_properties(const WrittenRule& rule, Remarks& remarks) {
  std::set<std::size_t> sizes;
  const auto properties_on = [&](Terms WrittenCell::* side) {
    std::vector<const Meaning*> properties;
    for (const WrittenCell& cell : rule.brackets | std::views::join) {
      for (const auto [prefix, name] : cell.*side) {
        if (!name->is_property() || prefix == Prefix::no || prefix == Prefix::random) continue;
        properties.push_back(name);
        sizes.insert(name->members.size());
      }
    }
    return properties;
  };
  const auto left = properties_on(&WrittenCell::left);
  const auto right = properties_on(&WrittenCell::right);
  if (left.empty() || right.empty() || sizes.size() > 1 ||
      std::ranges::find_first_of(left, right) != left.end())
    return;
  refuse_dialect({right.front()->name, rule.place}, "pairing a property's members with those of",
                 remarks);
}

/// Thrown for a line that cannot be read as a rule at all.
struct NotARule {
  Place place;
  std::string reason;
  int errors = 0;
};

/// Parses one rule. Like the official engine, it recovers from most mistakes by ignoring a word.
class RuleParser {
 public:
  RuleParser(const Line& line, const Vocabulary& names, Remarks& remarks)
      : names_(names), remarks_(remarks), is_fork_(line.dialect.is_fork) {
    rule_.place = line.place();
    for (const Token& token : line.tokens(kRuleMarks)) uncommented_.insert(token.text);
  }

  WrittenRule parse(Tokens tokens) && {
    if (tokens.front().text.size() > 1 && tokens.front().text.front() == '+') {
      tokens.front().text.erase(0, 1);
      tokens.insert(tokens.begin(), {"+", tokens.front().place});
    }
    if (std::ranges::count(tokens, "->", &Token::text) == 0 && tokens.front() != "subroutine")
      remarks_.error(rule_.place, "a rule needs an arrow (->)");
    auto token = tokens.begin();
    for (; token != tokens.end() && *token != "["; ++token)
      read_modifier(*token, token == tokens.begin());
    for (; token != tokens.end() && !is_in_text_; ++token) read_body(*token);
    if (is_inside_) ignore(rule_.place, "a [ is never closed", 0);
    if (rule_.directions.empty()) add_directions({"orthogonal", {}});
    if (rule_.is_late && std::exchange(rule_.is_rigid, false))
      remarks_.error(rule_.place, "a late rule cannot be rigid");
    pair_sides();
    if (is_fork_) refuse_paired_properties(rule_, remarks_);
    return std::move(rule_);
  }

 private:
  void ignore(Place place, const std::string& message, int errors = 1) {
    remarks_.error(place, message, errors);
    remarks_.drop_rule(place);
  }

  /// The official engine counts two errors for an unknown word, or one if it is inside a comment.
  int errors_for(const Token& token) const {
    const bool is_known =
        names_.find_for_rule(token.text) != nullptr || command_named(token) != 0 ||
        token.is_in("] | -> + ... rigid startloop endloop") || token.text.starts_with(')') ||
        (has_met_mark_ && prefix_named(token.text));
    return is_known || !uncommented_.contains(token.text) ? 1 : 2;
  }

  void add_directions(const Token& token) {
    if (token.is_in("up vertical orthogonal")) rule_.directions.push_back(Heading::north);
    if (token.is_in("down vertical orthogonal")) rule_.directions.push_back(Heading::south);
    if (token.is_in("left horizontal orthogonal")) rule_.directions.push_back(Heading::west);
    if (token.is_in("right horizontal orthogonal")) rule_.directions.push_back(Heading::east);
  }

  void read_modifier(const Token& token, bool is_first) {
    if (token.is_in("up down left right horizontal vertical orthogonal")) {
      add_directions(token);
    } else if (token.is_in("late rigid random")) {
      rule_.is_late |= token == "late";
      rule_.is_rigid |= token == "rigid";
      rule_.is_random |= token == "random";
    } else if (token == "+") {
      if (!is_first) remarks_.error(token.place, "a + belongs at the start of its line, once");
      rule_.joins_previous = true;
    } else if (token == "moving") {
      remarks_.error(token.place, R"("moving" is no direction for a rule, and is taken for all)");
      add_directions({"orthogonal", {}});
      starts_with_moving_ = true;
    } else if (token.is_in("once subroutine gosub")) {
      refuse_dialect(token, "the keyword", remarks_);
    } else if (token != "global") {  // which only undoes local_radius, and that is refused
      has_met_mark_ |= token.is_in("] |");
      ignore(token.place,
             quote(token.text) +
                 " cannot stand before a rule's first [, where only absolute directions, late, "
                 "rigid, random and + can",
             is_first && names_.find_for_rule(token.text) != nullptr ? 2 : errors_for(token));
    }
  }

  void read_body(const Token& token) {
    if (token.is_in(kRuleMarks)) return read_punctuation(token);
    const Meaning* const name = names_.find_for_rule(token.text);
    // Where case counts, "V" can be an object although "v" is a direction.
    const auto prefix = prefix_named(name != nullptr ? token.text : lower_case(token.text));
    if (prefix && (is_inside_ || prefix_)) {
      read_prefix(token, *prefix);
    } else if (!is_inside_ && (prefix || name != nullptr || token == "...")) {
      ignore(token.place, quote(token.text) + " is ignored outside square brackets", 0);
    } else if (name != nullptr) {
      read_name(token, *name);
    } else if (token == "...") {
      if (cell_.ellipses++ == 0) cell_.terms_before_ellipsis = cell_.terms.size();
    } else if (const Commands command = command_named(token); command != 0) {
      if (is_inside_ || !has_arrow_)
        remarks_.error(token.place, "commands belong at the end of a rule", has_arrow_ ? 0 : 1);
      rule_.commands |= command;
      is_in_text_ = rule_.has_message = token == "message";
    } else if (is_fork_ && is_inside_ && has_tag(token.text)) {
      refuse_dialect(token, "the tag in", remarks_);
    } else if (is_inside_ || !read_fork_command(token)) {
      ignore(token.place, quote(token.text) + " is not defined, and is ignored", errors_for(token));
    }
  }

  /// Returns false if the forks have no such command either.
  bool read_fork_command(const Token& token) {
    if (token.is_in("goto gosub link nosave quit undo") ||
        (is_fork_ && token.is_in("norestart noundo realtime_interval"))) {
      refuse_dialect(token, "the command", remarks_);
      return true;
    }
    is_in_text_ = token.is_in("status log") || (is_fork_ && token.is_in(kPresentationSetters));
    if (!is_in_text_ && !(is_fork_ && is_fork_effect(token))) return false;
    // These wait for the end of the turn as a sound does, except that a log is written at once.
    if (token != "log") rule_.commands |= kNoise;
    return true;
  }

  void read_prefix(const Token& token, Prefix prefix) {
    if (prefix_) {
      ignore(token.place, "a name can have only one word before it, so the second is ignored");
    } else if (rule_.is_late && !token.is_in("no random randomdir")) {
      ignore(token.place, "nothing moves when a late rule runs, so its movements are ignored");
    } else if (starts_with_moving_ && is_relative(prefix)) {
      remarks_.fail(token.place, R"(a rule that starts with "moving" has no relative directions)");
    } else {
      prefix_ = prefix;
    }
  }

  void read_name(const Token& token, const Meaning& name) {
    const Prefix prefix = std::exchange(prefix_, std::nullopt).value_or(Prefix::none);
    if (const auto [entry, is_new] = prefixes_.emplace(token.text, prefix); !is_new) {
      const bool is_harmless = prefix == Prefix::no && entry->second == Prefix::no;
      const bool adds_weight = is_fork_ && prefix == Prefix::random && entry->second == prefix;
      if (!adds_weight) {
        remarks_.error(token.place, quote(token.text) + " is in this cell twice",
                       is_harmless ? 0 : 1);
      }
    }
    cell_.terms.push_back({prefix, &name});
    cell_.words.push_back(token.text);
  }

  void read_punctuation(const Token& token) {
    if (token == "[") {
      if (++depth_ > 1) remarks_.warn(token.place, "the [ before this one is not closed");
      if (prefix_ || !cell_.terms.empty() || cell_.ellipses > 0)
        ignore(token.place, "the unfinished cell before this [ is ignored");
      take_cell();
      is_inside_ = true;
    } else if (token == "]") {
      if (--depth_ < 0) throw NotARule{token.place, "this ] closes no ["};
      end_cell(token);
      (has_arrow_ ? right_ : left_).push_back(std::exchange(bracket_, {}));
      is_inside_ = false;
    } else if (is_inside_ == (token == "->")) {
      ignore(token.place,
             is_inside_ ? "an arrow is ignored inside square brackets"
                        : "a | is ignored outside square brackets",
             0);
    } else if (token == "|") {
      end_cell(token);
    } else if (std::exchange(has_arrow_, true)) {
      throw NotARule{token.place, "a rule has only one arrow", 1};
    }
  }

  CellSide take_cell() {
    prefix_.reset();
    prefixes_.clear();
    return std::exchange(cell_, {});
  }

  void end_cell(const Token& token) {
    if (prefix_) return ignore(token.place, "the word before this has no name to act on");
    bracket_.push_back(take_cell());
  }

  void pair_sides() {
    rule_.has_right_side = !right_.empty();
    const bool has_command = rule_.commands != 0 || is_in_text_;
    if (right_.size() != left_.size() && (rule_.has_right_side || !has_command)) {
      throw NotARule{
          rule_.place,
          "each [ ] on the left needs one on the right, unless the right has only commands"};
    }
    if (left_.empty()) leave_out("a rule needs something in square brackets to look for");
    for (std::size_t i = 0; i < left_.size(); ++i) {
      if (!rule_.has_right_side) right_.emplace_back(left_[i].size());
      if (left_[i].size() != right_[i].size()) {
        remarks_.fail(rule_.place,
                      fmt::format("a [ ] on the right has {}, expected {} as on the left",
                                  counted(std::ssize(right_[i]), "cell"), left_[i].size()));
        rule_.brackets.clear();
        return;
      }
      WrittenBracket& bracket = rule_.brackets.emplace_back();
      for (std::size_t k = 0; k < left_[i].size(); ++k)
        bracket.push_back(pair_cell(left_[i][k], right_[i][k]));
      check_ellipses(bracket);
    }
    if (is_left_out_) rule_.brackets.clear();
  }

  WrittenCell pair_cell(const CellSide& left, CellSide& right) {
    if (left.ellipses > 0) {
      if (!left.is_ellipsis()) {
        leave_out("an ellipsis needs a cell to itself");
      } else if (rule_.has_right_side && !right.is_ellipsis()) {
        ignore(rule_.place, "the cell on the right of an ellipsis is ignored, expected another");
      }
      return {{}, {}, true};
    }
    check_placed_and_removed(right);
    if (right.ellipses > 0) {
      ignore(rule_.place, "an ellipsis on the right needs one in the same place on the left");
      right.terms.resize(right.terms_before_ellipsis);
    }
    drop_repeated_negations(left, right);
    return {left.terms, right.terms};
  }

  void check_placed_and_removed(const CellSide& right) {
    std::set<Feature> placed;
    for (std::size_t i = 0; i < right.terms.size(); ++i) {
      const auto [prefix, name] = right.terms[i];
      if (prefix != Prefix::no && name->is_object() && name->name == right.words[i])
        placed.insert(name->objects.front());
    }
    for (const auto [prefix, name] : right.terms) {
      const auto is_placed = [&](Feature object) { return placed.contains(object); };
      if (prefix == Prefix::no && !name->is_aggregate() &&
          std::ranges::any_of(name->objects, is_placed)) {
        remarks_.error(rule_.place, "the right side both places and removes " + quote(name->name) +
                                        ", so it is placed");
      }
    }
  }

  void check_ellipses(WrittenBracket& bracket) {
    if (bracket.empty()) return leave_out("a [ ] needs a whole cell", 0);
    const auto both = [](const auto& a, const auto& b) { return a.is_ellipsis && b.is_ellipsis; };
    if (bracket.front().is_ellipsis || bracket.back().is_ellipsis) {
      leave_out("an ellipsis needs a cell on each side");
    } else if (std::ranges::count_if(bracket, &WrittenCell::is_ellipsis) > 2) {
      remarks_.fail(rule_.place, "a [ ] has too many ellipses, expected at most two");
    } else if (const auto repeats = std::ranges::unique(bracket, both); !repeats.empty()) {
      remarks_.warn(rule_.place,
                    "two ellipses in a row are taken for one, but they stop the official engine");
      bracket.erase(repeats.begin(), repeats.end());
    }
  }

  /// Unlike a `NotARule`, a rule that is left out still starts a group that + can join.
  void leave_out(const std::string& reason, int errors = 1) {
    if (!std::exchange(is_left_out_, true))
      ignore(rule_.place, reason + ", so this rule is left out", errors);
  }

  const Vocabulary& names_;
  Remarks& remarks_;
  bool is_fork_;
  std::set<std::string> uncommented_;
  WrittenRule rule_;
  std::vector<BracketSide> left_;
  std::vector<BracketSide> right_;
  BracketSide bracket_;
  CellSide cell_;
  std::map<std::string, Prefix> prefixes_;  // by name, for the current cell
  std::optional<Prefix> prefix_;
  int depth_ = 0;
  bool is_inside_ = false;
  bool has_arrow_ = false;
  bool is_in_text_ = false;    // a command has taken the rest of the line
  bool has_met_mark_ = false;  // a ] or | came before the first [
  bool starts_with_moving_ = false;
  bool is_left_out_ = false;
};

/// Pairs the marks in order, whether each says `startloop` or `endloop`.
std::vector<Loop> pair_loop_marks(const Tokens& marks, Remarks& remarks) {
  std::vector<Loop> loops;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const bool opens = i % 2 == 0;
    if (opens != (marks[i] == "startloop")) {
      remarks.error(marks[i].place, opens ? "this endloop has no startloop, so it starts a loop"
                                          : "loops cannot be nested, so this startloop ends one");
    }
    if (!opens) loops.push_back({marks[i - 1].place.line, marks[i].place.line});
  }
  if (marks.size() % 2 != 0) {
    remarks.error(marks.back().place, "this loop has no endloop, so its rules do not loop");
    remarks.drop_rule(marks.back().place);
  }
  return loops;
}

}  // namespace

Tokens tokens_of_rule(const Line& line, Remarks& remarks) {
  const Line head = line.before_comment();
  if (head.text.find("->") == std::string::npos && line.original.find('(') != std::string::npos) {
    remarks.error(line.place(),
                  "a comment can only follow a rule's arrow, so this line is left out");
    remarks.drop_rule(line.place());
    return {};
  }
  Tokens tokens = head.tokens(kRuleMarks);
  const auto takes_text = [&](const Token& token) {
    return token == "message" || (line.dialect.is_fork && token.is_in("status log"));
  };
  if (std::ranges::any_of(tokens, takes_text)) return tokens;
  const int end = count_characters(head.text) + 1;
  if (line.text.find('(') != std::string::npos) {
    remarks.error({line.number, end}, "a comment needs a space before it");
  } else if (count_characters(trim_end(line.text)) > end) {
    remarks.warn({line.number, end}, "what follows a comment on a rule's line is ignored");
    remarks.drop_rule(line.place());
  }
  return tokens;
}

std::optional<WrittenRule> read_rule(const Line& line, Tokens tokens, const Vocabulary& names,
                                     Remarks& remarks) {
  try {
    return RuleParser(line, names, remarks).parse(std::move(tokens));
  } catch (const NotARule& mistake) {
    remarks.error(mistake.place, mistake.reason + ", so this rule is left out", mistake.errors);
    remarks.drop_rule(mistake.place);
    return std::nullopt;
  }
}

WrittenRules read_rules(const Source& source, const Vocabulary& names, Remarks& remarks) {
  WrittenRules written;
  Tokens loop_marks;
  for (const Line& line : source[Section::rules]) {
    Tokens tokens = tokens_of_rule(line, remarks);
    if (tokens.empty()) continue;
    if (tokens.size() == 1 && tokens[0].is_in("startloop endloop")) {
      loop_marks.push_back(tokens[0]);
      continue;
    }
    if (auto rule = read_rule(line, std::move(tokens), names, remarks))
      written.rules.push_back(std::move(*rule));
  }
  written.loops = pair_loop_marks(loop_marks, remarks);
  return written;
}

}  // namespace gridproof::puzzlescript
