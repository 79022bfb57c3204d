#include "gridproof/kinds/puzzlescript/compile/expand.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "gridproof/base/text.hpp"

namespace gridproof::puzzlescript {
namespace {

std::vector<WrittenCell*> cells_of(Variant& variant) {
  std::vector<WrittenCell*> cells;
  for (WrittenBracket& bracket : variant.brackets) {
    for (WrittenCell& cell : bracket) cells.push_back(&cell);
  }
  return cells;
}

void for_each_side(Variant& variant, auto visit) {
  for (WrittenCell* cell : cells_of(variant)) {
    visit(cell->left);
    visit(cell->right);
  }
}

Prefix motion_towards(Heading heading) {
  return std::array{Prefix::up, Prefix::right, Prefix::down, Prefix::left}[ordinal(heading)];
}

Prefix absolute(Prefix prefix, Heading direction) {
  const bool is_vertical = step(direction).col == 0;
  const auto turned = [&](unsigned quarters) {
    return motion_towards(kHeadings[(ordinal(direction) + quarters) % 4]);
  };
  switch (prefix) {
    case Prefix::forward: return turned(0);
    case Prefix::rightward: return turned(1);
    case Prefix::backward: return turned(2);
    case Prefix::leftward: return turned(3);
    case Prefix::parallel:
      return is_vertical ? Prefix::vertical_parallel : Prefix::horizontal_parallel;
    case Prefix::perpendicular:
      return is_vertical ? Prefix::horizontal_perpendicular : Prefix::vertical_perpendicular;
    default: return prefix;
  }
}

std::vector<Prefix> members_of(Prefix motion_class) {
  using enum Prefix;
  switch (motion_class) {
    case moving: return {up, down, left, right, action};
    case orthogonal: return {up, down, left, right};
    case vertical:
    case vertical_parallel:
    case vertical_perpendicular: return {up, down};
    default: return {left, right};
  }
}

bool has_neighbouring_cells(const Variant& variant) {
  return std::ranges::any_of(variant.brackets, [](const auto& cells) { return cells.size() > 1; });
}

bool depends_on_direction(Variant variant) {
  bool depends = has_neighbouring_cells(variant);
  for_each_side(variant, [&](const Terms& terms) {
    depends |= std::ranges::any_of(terms, is_relative, &Term::prefix);
  });
  return depends;
}

/// Makes relative motions absolute, and mirrors an up or left rule into a down or right one. A rule
/// with an ellipsis is not mirrored, because that would change the order of its matches.
void normalise_direction(Variant& variant) {
  for_each_side(variant, [&](Terms& terms) {
    for (Term& term : terms) term.prefix = absolute(term.prefix, variant.direction);
  });
  if (variant.direction == Heading::south || variant.direction == Heading::east ||
      std::ranges::any_of(cells_of(variant), &WrittenCell::is_ellipsis))
    return;
  variant.direction = opposite(variant.direction);
  for (WrittenBracket& bracket : variant.brackets) std::ranges::reverse(bracket);
}

/// A term on the left that stands for several things: a class of motions, or a property.
struct Choice {
  const WrittenCell* cell;
  Term term;
  std::size_t options;
  std::vector<Term*> uses;  ///< the terms on both sides that take the value chosen
};

double combinations(const std::vector<Choice>& choices) {
  double product = 1;
  for (const Choice& choice : choices) product *= static_cast<double>(choice.options);
  return product;
}

/// Adds each term that `needs_value` to the uses of the choice that `source_of` finds for it.
/// Returns the first term for which there is no choice, or null.
const Term* find_uses(Variant& variant, std::vector<Choice>& choices, auto needs_value,
                      auto source_of) {
  for (WrittenCell* cell : cells_of(variant)) {
    for (Terms* side : {&cell->left, &cell->right}) {
      for (Term& term : *side) {
        if (!needs_value(term)) continue;
        Choice* const source = source_of(choices, cell, term);
        if (source == nullptr) return &term;
        source->uses.push_back(&term);
      }
    }
  }
  return nullptr;
}

/// Calls `visit` for each combination of options, after `assign(use, written term, option)` has
/// put that combination in place. The last choice varies fastest.
void for_each_combination(const std::vector<Choice>& choices, auto assign, auto visit) {
  if (combinations(choices) == 0) return;  // a mistake can leave a property with no members
  std::vector<std::size_t> picks(choices.size());
  for (std::size_t carry = 1; carry > 0;) {
    for (std::size_t i = 0; i < choices.size(); ++i) {
      for (Term* use : choices[i].uses) assign(*use, choices[i].term, picks[i]);
    }
    visit();
    for (carry = picks.size(); carry > 0 && ++picks[carry - 1] == choices[carry - 1].options;)
      picks[--carry] = 0;
  }
}

/// A class of motions takes its value from the left side: from the same term in the same cell, or
/// else from the only such term in any cell, or else from the only term with that class.
Choice* source_of_motion(std::vector<Choice>& choices, const WrittenCell* cell, const Term& term) {
  for (const int looseness : {0, 1, 2}) {
    const auto fits = [&](const Choice& choice) {
      return choice.term.prefix == term.prefix &&
             (looseness == 2 || choice.term.name == term.name) &&
             (looseness > 0 || choice.cell == cell);
    };
    const auto count = std::ranges::count_if(choices, fits);
    if (count == 1 || (count > 1 && looseness == 0)) return &*std::ranges::find_if(choices, fits);
  }
  return nullptr;
}

/// A property takes its object from the same cell on the left, or else from its only mention there.
Choice* source_of_property(std::vector<Choice>& choices, const WrittenCell* cell,
                           const Term& term) {
  const auto is_same = [&](const Choice& choice) { return choice.term.name == term.name; };
  const bool is_only = std::ranges::count_if(choices, is_same) == 1;
  for (Choice& choice : choices) {
    if (is_same(choice) && (choice.cell == cell || is_only)) return &choice;
  }
  return nullptr;
}

bool is_matched_property(const Term& term) {
  return term.name->is_property() && term.prefix != Prefix::random;
}

bool names_property(const Terms& terms, const Meaning* property) {
  return std::ranges::any_of(
      terms, [&](const Term& term) { return is_matched_property(term) && term.name == property; });
}

double size_of(const Variant& variant) {
  std::size_t weight = 0;
  for (const WrittenCell& cell : std::views::join(variant.brackets))
    weight += 1 + cell.left.size() + cell.right.size();
  return static_cast<double>(weight);
}

/// Keeps the last of each set of equal variants.
void drop_duplicates(std::vector<Variant>& variants) {
  std::set<std::vector<std::uintptr_t>> seen;
  std::vector<Variant> kept;
  for (; !variants.empty(); variants.pop_back()) {
    Variant& variant = variants.back();
    std::vector<std::uintptr_t> key;
    if (has_neighbouring_cells(variant)) key.push_back(ordinal(variant.direction));
    for_each_side(variant, [&](const Terms& terms) {
      key.push_back(terms.size());
      for (const Term& term : terms) {
        key.push_back(static_cast<std::uintptr_t>(term.prefix));
        key.push_back(reinterpret_cast<std::uintptr_t>(term.name));
      }
    });
    if (seen.insert(std::move(key)).second) kept.push_back(std::move(variant));
  }
  std::ranges::reverse(kept);
  variants = std::move(kept);
}

std::uint64_t bytes_of(const Variant& variant) {
  std::uint64_t bytes = 2 * sizeof variant + heap_bytes(variant.brackets);
  for (const WrittenBracket& bracket : variant.brackets) {
    bytes += heap_bytes(bracket);
    for (const WrittenCell& cell : bracket) bytes += heap_bytes(cell.left, cell.right);
  }
  return bytes;
}

}  // namespace

std::vector<Variant> RuleExpander::expand(const WrittenRule& rule, Meter* meter) {
  std::vector<Variant> all;
  if (rule.brackets.empty()) return all;
  const bool has_directions = depends_on_direction({{}, rule.brackets});
  for (const Heading direction :
       std::span(rule.directions).first(has_directions ? rule.directions.size() : 1)) {
    Variant variant{direction, rule.brackets};
    normalise_direction(variant);
    expand_names(variant, rule.place);
    for (Variant& moving : expand_motions(variant, rule.place))
      expand_properties(moving, rule.place, all, meter);
  }
  drop_duplicates(all);
  return all;
}

/// Replaces each aggregate, and each property after `no`, with a term for each of its members.
void RuleExpander::expand_names(Variant& variant, Place place) const {
  for_each_side(variant, [&](Terms& terms) {
    for (std::size_t i = 0, written = terms.size(); i < written; ++i) {
      const auto [prefix, name] = terms[i];
      if (!name->is_aggregate()) continue;
      if (prefix == Prefix::no) {
        remarks_.error(place, R"("no" cannot exclude the aggregate )" + quote(name->name) +
                                  ", so it excludes each of its objects");
      }
      // The other members go to the end of the cell, which affects the order of the variants.
      terms[i].name = name->members.front();
      for (const Meaning* const member : std::span(name->members).subspan(1))
        terms.push_back({prefix, member});
    }
    Terms expanded;
    for (const Term& term : terms) {
      if (term.prefix == Prefix::no && term.name->is_property()) {
        for (const Meaning* const member : term.name->members)
          expanded.push_back({Prefix::no, member});
      } else {
        expanded.push_back(term);
      }
    }
    terms = std::move(expanded);
  });
}

std::vector<Variant> RuleExpander::expand_motions(Variant& variant, Place place) {
  const std::vector<WrittenCell*> cells = cells_of(variant);
  const auto needs_value = [](const Term& term) { return is_motion_class(term.prefix); };
  std::vector<Choice> choices;
  for (const WrittenCell* cell : std::views::reverse(cells)) {
    for (const Term& term : cell->left) {
      if (needs_value(term)) choices.push_back({cell, term, members_of(term.prefix).size(), {}});
    }
  }

  check_size(combinations(choices), variant, place);
  if (find_uses(variant, choices, needs_value, source_of_motion) != nullptr) {
    remarks_.fail(place,
                  "a movement on the right cannot be inferred, expected the same word in the same "
                  "cell on the left, or only once there");
    return {};
  }
  const auto assign = [](Term& use, Term written, std::size_t option) {
    use.prefix = members_of(written.prefix)[option];
  };
  std::vector<Variant> all;
  for_each_combination(choices, assign, [&] { all.push_back(variant); });
  return all;
}

void RuleExpander::expand_properties(Variant& variant, Place place, std::vector<Variant>& all,
                                     Meter* meter) {
  const std::vector<WrittenCell*> cells = cells_of(variant);
  // A property is expanded only if it spans layers, or if the right side places it somewhere new.
  const auto needs_value = [&](const Term& term) {
    const auto is_elsewhere = [&](const Meaning* member) {
      return member->is_undefined() || member->layer != term.name->members.front()->layer;
    };
    const auto is_placed = [&](const WrittenCell* cell) {
      return names_property(cell->right, term.name) && !names_property(cell->left, term.name);
    };
    return is_matched_property(term) && (std::ranges::any_of(term.name->members, is_elsewhere) ||
                                         std::ranges::any_of(cells, is_placed));
  };
  std::vector<Choice> choices;
  for (const WrittenCell* cell : cells) {
    for (const Term& term : cell->left) {
      const auto is_repeat = [&](const Choice& choice) {
        return choice.cell == cell && choice.term.name == term.name;
      };
      if (needs_value(term) && std::ranges::none_of(choices, is_repeat))
        choices.push_back({cell, term, term.name->members.size(), {}});
    }
  }

  if (const Term* const unknown = find_uses(variant, choices, needs_value, source_of_property)) {
    remarks_.drop_rule(place);
    return remarks_.error(
        place, quote(unknown->name->name) +
                   " on the right cannot be inferred from the left, so this rule is left out");
  }
  check_size(combinations(choices), variant, place);
  const auto assign = [](Term& use, Term written, std::size_t option) {
    use.name = written.name->members[option];
  };
  for_each_combination(choices, assign, [&] {
    if (meter != nullptr) meter->charge(bytes_of(variant));
    all.push_back(variant);
    ++rules_;
    terms_ += size_of(variant);
  });
}

void RuleExpander::check_size(double rules, const Variant& like, Place place) const {
  constexpr double kMostTerms = 40.0 * kMostRules;
  if (static_cast<double>(rules_) + rules > kMostRules) {
    throw InputError(place,
                     fmt::format("with this line the rules expand to too many, expected at most {}",
                                 kMostRules));
  }
  if (terms_ + rules * size_of(like) > kMostTerms) {
    throw InputError(place, fmt::format("with this line the expanded rules are too long, expected "
                                        "at most {:.0f} cells and names",
                                        kMostTerms));
  }
}

}  // namespace gridproof::puzzlescript
