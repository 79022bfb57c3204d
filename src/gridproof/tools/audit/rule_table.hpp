#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof {

/// What leaving out each rule of a game does to each of its levels.
class RuleTable {
 public:
  struct Row {
    std::string rule;
    /// One for each of `levels`.
    std::vector<Need::Effect> effects;
  };

  /// Levels must be added in order, by their numbers from 1. Of the needs, only rules are taken.
  void add(std::size_t level, const Analysis& analysis);

  const std::vector<std::size_t>& levels() const { return levels_; }
  /// By line.
  const std::map<int, Row>& rows() const { return rows_; }

  /// The first level whose par or verdict is proved to differ without the rule.
  std::optional<std::size_t> first_needed(const Row& row) const;

  /// "level 3", "level 3 or earlier", "never" or "not known"
  std::string first_needed_in_words(const Row& row) const;

 private:
  std::vector<std::size_t> levels_;
  std::map<int, Row> rows_;
};

/// One character for an effect, as `kEffectKey` explains.
char mark_of(Need::Effect effect);

inline constexpr std::string_view kEffectKey =
    "Without the rule: # unsolvable, + par rises, - par falls, ! solvable, . no change, ? unknown";

}  // namespace gridproof
