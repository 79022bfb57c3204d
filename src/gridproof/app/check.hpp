#pragma once

#include <map>

#include "gridproof/app/document.hpp"
#include "gridproof/tools/audit/check.hpp"

namespace gridproof::app {

/// Says why a document cannot be compared with a baseline, if it cannot.
std::optional<std::string> obstacle_to_check(const Document& document);

/// Compares a document's levels with the records of a baseline. The document must outlive it.
class BaselineCheck {
 public:
  /// A record that matches no level.
  struct Removed {
    Subject subject;  ///< whose level is 0
    std::string title;
    CheckResult result;
  };

  struct Update {
    std::string text;
    /// How many records stay as they were, because this search got less far.
    int kept = 0;
  };

  /// Takes the text of the baseline, if there is one yet. Throws `InputError` if that is damaged,
  /// or of another kind.
  BaselineCheck(const Document& document, const std::optional<std::string>& baseline);

  /// From now on, and in an updated baseline, the level must also need the rules on these lines.
  /// Throws `Unsupported` if a line holds no rule.
  void require_rules(std::size_t index, std::span<const int> lines);
  void require_no_rules(std::size_t index) { needed_rules_[index].clear(); }

  /// Several threads may call this at once.
  CheckResult check(std::size_t index, const Limits& limits) const;

  /// Replays a designer's solution. If it has no refusal, `check_own` gives a result that stores
  /// it.
  OfferedSolution offer(std::size_t index, Moves words) const;
  CheckResult check_own(std::size_t index, const OfferedSolution& own, const Limits& limits) const;

  /// The subjects point into this object.
  std::vector<Removed> removed() const;

  /// The baseline with these results, by index. The other levels keep their records.
  Update updated(const std::map<std::size_t, CheckResult>& results, bool drops_removed) const;

 private:
  const Record* record_for(std::size_t index) const;
  std::vector<NeededRule> rules_needed_by(std::size_t index) const;

  const Document& document_;
  std::vector<Record> records_;
  std::vector<std::optional<std::size_t>> matches_;  // for each level, the index of its record
  std::vector<std::size_t> unmatched_;               // the indices of the other records
  std::map<std::size_t, std::vector<NeededRule>> needed_rules_;  // in place of the stored ones
};

}  // namespace gridproof::app
