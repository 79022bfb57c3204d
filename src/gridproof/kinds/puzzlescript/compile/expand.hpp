#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/meter.hpp"
#include "gridproof/kinds/puzzlescript/read/written_rule.hpp"

namespace gridproof::puzzlescript {

/// A written rule in one direction, in which every motion is a single one. A property is left only
/// where it keeps to one layer and the right side does not need to know which object it matched.
struct Variant {
  Heading direction = Heading::east;
  std::vector<WrittenBracket> brackets;

  friend bool operator==(const Variant&, const Variant&) = default;
};

inline constexpr std::int64_t kMostRules = 100'000;

/// Expands rules in the order that games can observe, and keeps count.
class RuleExpander {
 public:
  RuleExpander(const Game& /*game*/, const Vocabulary& /*names*/, Remarks& remarks)
      : remarks_(remarks) {}

  /// Past `kMostRules` in all, it throws `InputError` before making them. Their memory is charged
  /// to `meter`, if there is one.
  std::vector<Variant> expand(const WrittenRule& rule, Meter* meter = nullptr);

 private:
  void spell_out_names(Variant& variant, Place place) const;
  std::vector<Variant> expand_motions(Variant& variant, Place place);
  void expand_properties(Variant& variant, Place place, std::vector<Variant>& all, Meter* meter);
  void check_room(double rules, const Variant& like, Place place) const;

  Remarks& remarks_;
  std::int64_t rules_ = 0;
  double terms_ = 0;
};

}  // namespace gridproof::puzzlescript
