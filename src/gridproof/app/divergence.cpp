#include "gridproof/app/divergence.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridproof::app {
namespace {

/// A short cut past a rule is of more interest than a new par.
Moves new_solution_in(const CheckResult& result) {
  const auto short_cut = std::ranges::find(result.findings, "rule_avoided", &Finding::type);
  return short_cut != result.findings.end() ? short_cut->moves : result.record.moves;
}

}  // namespace

std::vector<Card> draw_divergence(const Level& level, const std::string& title,
                                  const CheckResult& result, View view) {
  const Moves before = result.stored_moves;
  const Moves now = new_solution_in(result);
  if (!result.has(Finding::Weight::change) || !level.has_moves() || before.empty()) return {};
  const bool is_same = std::ranges::equal(before, now);
  if (is_same && !result.has_type("rule_avoided")) return {};

  const auto shared = static_cast<std::size_t>(
      is_same ? 0 : std::ranges::mismatch(before, now).in1 - before.begin());
  Position fork = level.start();
  fork.play(before.first(shared));
  std::vector<Card> cards;
  const auto add = [&](std::string_view which, Moves moves) {
    if (moves.size() <= shared) return;
    cards.push_back(
        {title,
         fmt::format("the {}, {}", which,
                     shared == 0 ? "from the start"
                                 : fmt::format("from move {}, where they part", shared + 1)),
         fork.draw_moves(moves.subspan(shared), view), view == View::animation});
  };
  try {
    add("stored solution", before);
    if (!is_same) add(result.has_type("rule_avoided") ? "way round the rule" : "new solution", now);
  } catch (const SceneTooLarge&) {
    return {};
  }
  return cards;
}

}  // namespace gridproof::app
