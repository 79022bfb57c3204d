#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/read/vocabulary.hpp"

namespace gridproof::puzzlescript {

/// The word before a name in a rule. The first five are the motions, in the order of `Input`.
enum class Prefix : std::uint8_t {
  up,
  down,
  left,
  right,
  action,
  none,
  no,
  stationary,
  random,
  random_direction,
  // Relative to the rule's direction.
  forward,
  backward,
  leftward,
  rightward,
  parallel,
  perpendicular,
  // Classes of motions. Equal classes that are written differently are inferred separately.
  moving,
  orthogonal,
  horizontal,
  vertical,
  horizontal_parallel,
  vertical_parallel,
  horizontal_perpendicular,
  vertical_perpendicular,
};

constexpr bool is_motion(Prefix prefix) { return prefix <= Prefix::action; }
constexpr bool is_relative(Prefix prefix) {
  return prefix >= Prefix::forward && prefix <= Prefix::perpendicular;
}
constexpr bool is_motion_class(Prefix prefix) { return prefix >= Prefix::moving; }

struct Term {
  Prefix prefix = Prefix::none;
  const Meaning* name = nullptr;

  friend bool operator==(const Term&, const Term&) = default;
};

using Terms = std::vector<Term>;

/// A cell of a rule's left side, paired with the corresponding cell of the right side.
struct WrittenCell {
  Terms left;
  Terms right;
  bool is_ellipsis = false;

  friend bool operator==(const WrittenCell&, const WrittenCell&) = default;
};

using WrittenBracket = std::vector<WrittenCell>;

/// A line of the RULES section. A rule with no brackets does nothing, but can still start a group.
struct WrittenRule {
  Place place;
  std::vector<Heading> directions;
  std::vector<WrittenBracket> brackets;
  bool has_right_side = false;
  Commands commands = 0;
  bool joins_previous = false;
  bool is_late = false;
  bool is_rigid = false;
  bool is_random = false;
  bool has_message = false;
};

/// The lines of a `startloop` and its `endloop`.
struct Loop {
  std::int64_t first_line = 0;
  std::int64_t last_line = INT64_MAX;
};

struct WrittenRules {
  std::vector<WrittenRule> rules;
  std::vector<Loop> loops;
};

/// Splits a line into the words and marks of a rule. It returns none if a misplaced comment makes
/// the official engine skip the line.
Tokens tokens_of_rule(const Line& line, Remarks& remarks);

/// Reads one rule from some of a line's tokens. It returns nothing if they make no rule at all.
std::optional<WrittenRule> read_rule(const Line& line, Tokens tokens, const Vocabulary& names,
                                     Remarks& remarks);

/// Reports each faulty word or rule, and leaves it out if the official engine does.
WrittenRules read_rules(const Source& source, const Vocabulary& names, Remarks& remarks);

}  // namespace gridproof::puzzlescript
