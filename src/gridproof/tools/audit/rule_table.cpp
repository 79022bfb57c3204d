#include "gridproof/tools/audit/rule_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridproof {
namespace {

bool shows_need(Need::Effect effect) {
  return effect != Need::Effect::none && effect != Need::Effect::unknown;
}

}  // namespace

void RuleTable::add(std::size_t level, const Analysis& analysis) {
  const std::span<const Need> needs = analysis.needs ? *analysis.needs : std::span<const Need>();
  for (const auto& [line, index] : analysis.needs_by_line) {
    const Need& need = needs[index];
    Row& row = rows_[line];
    row.rule = need.element.substr(need.element.find(": ") + 2);
    row.effects.resize(levels_.size(), Need::Effect::unknown);
    row.effects.push_back(need.effect);
  }
  levels_.push_back(level);
  for (auto& [line, row] : rows_) row.effects.resize(levels_.size(), Need::Effect::unknown);
}

std::optional<std::size_t> RuleTable::first_needed(const Row& row) const {
  const auto first = std::ranges::find_if(row.effects, shows_need);
  if (first == row.effects.end()) return std::nullopt;
  return levels_[first - row.effects.begin()];
}

std::string RuleTable::first_needed_in_words(const Row& row) const {
  const bool is_sure = std::ranges::find(row.effects, Need::Effect::unknown) >=
                       std::ranges::find_if(row.effects, shows_need);
  if (const auto level = first_needed(row))
    return fmt::format("level {}{}", *level, is_sure ? "" : " or earlier");
  return is_sure ? "never" : "not known";
}

char mark_of(Need::Effect effect) { return ".-+#!?"[static_cast<std::size_t>(effect)]; }

}  // namespace gridproof
