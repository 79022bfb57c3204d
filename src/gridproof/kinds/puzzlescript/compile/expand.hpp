#pragma once

#include <cstdint>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/meter.hpp"
#include "gridproof/kinds/puzzlescript/read/written_rule.hpp"

namespace gridproof::puzzlescript {

/// One expansion of a written rule, with one direction and no classes of motions. A property
/// remains only if it is on one layer and the right side need not know which object it matched.
struct Variant {
  Heading direction = Heading::east;
  std::vector<WrittenBracket> brackets;

  friend bool operator==(const Variant&, const Variant&) = default;
};

inline constexpr std::int64_t kMostRules = 100'000;

/// Expands rules into variants, and limits their total size. Games can observe the variants' order.
class RuleExpander {
 public:
  RuleExpander(const Game& /*game*/, const Vocabulary& /*names*/, Remarks& remarks)
      : remarks_(remarks) {}

  /// Throws `InputError` before the variants of all rules would exceed `kMostRules`. Their memory
  /// is charged to `meter`, if there is one.
  std::vector<Variant> expand(const WrittenRule& rule, Meter* meter = nullptr);

 private:
  void expand_names(Variant& variant, Place place) const;
  std::vector<Variant> expand_motions(Variant& variant, Place place);
  void expand_properties(Variant& variant, Place place, std::vector<Variant>& all, Meter* meter);
  void check_size(double rules, const Variant& like, Place place) const;

  Remarks& remarks_;
  std::int64_t rules_ = 0;
  double terms_ = 0;
};

}  // namespace gridproof::puzzlescript
