#include "gridproof/tools/audit/needed_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"

namespace gridproof {
namespace {

/// A rule that is written on several lines is one rule. Other capitals count only if they must.
std::vector<int> lines_of(const NeededRule& rule, const Level& level) {
  std::vector<int> same;
  std::vector<int> in_other_case;
  if (level.abilities().scripted == nullptr) return same;
  for (const auto& [line, text] : level.scripted().rules()) {
    if (same_word(text, rule.text)) (text == rule.text ? same : in_other_case).push_back(line);
  }
  return same.empty() ? in_other_case : same;
}

Solution solve_avoiding(const Level& level, std::span<const int> lines, const Limits& limits) {
  std::unique_ptr<const Level> barred = level.scripted().avoiding_rule(lines.front());
  for (const int line : lines.subspan(1)) barred = barred->scripted().avoiding_rule(line);
  return barred->solve({limits, Solver::tuned, {}});
}

}  // namespace

std::vector<NeededRule> with_needed_rules(std::vector<NeededRule> earlier, const Level& level,
                                          std::span<const int> lines) {
  std::erase_if(earlier, [&](const NeededRule& rule) { return lines_of(rule, level).empty(); });
  for (const int line : lines) {
    level.scripted().avoiding_rule(line);  // throws if the line holds no rule
    const auto is_on_line = [&](const NeededRule& rule) {
      return std::ranges::count(lines_of(rule, level), line) > 0;
    };
    if (std::ranges::none_of(earlier, is_on_line))
      earlier.push_back({level.scripted().rules().at(line)});
  }
  return earlier;
}

void check_needed_rules(const Level& level, std::vector<NeededRule> rules, const Limits& limits,
                        CheckResult& result) {
  for (NeededRule& rule : rules) {
    const std::vector<int> lines = lines_of(rule, level);
    if (lines.empty()) {
      result.findings.push_back({Finding::Weight::change,
                                 "rule_gone",
                                 "the rule that it must use is changed or gone: " + rule.text,
                                 {}});
      continue;
    }
    const Solution without = solve_avoiding(level, lines, limits);
    result.seconds += without.seconds;
    const std::string named = fmt::format("the rule on line {}", fmt::join(lines, " and "));
    if (has_solution(without.verdict)) {
      result.findings.push_back({Finding::Weight::change, "rule_avoided",
                                 fmt::format("it can be won in {} without {}, which it must use",
                                             in_words(without.score), named),
                                 without.moves});
    } else if (without.verdict == Verdict::unknown) {
      result.findings.push_back(
          {rule.is_proved ? Finding::Weight::doubt : Finding::Weight::note,
           "rule_unconfirmed",
           fmt::format("that it needs {} is unconfirmed ({})", named,
                       without.limit ? LimitReached(*without.limit).what() : without.caveat),
           {}});
    }
    if (without.verdict != Verdict::unknown)
      rule.is_proved = without.verdict == Verdict::unsolvable;
  }
  result.record.needed_rules = std::move(rules);
}

bool is_about_needed_rule(const Finding& finding) { return finding.type.starts_with("rule_"); }

}  // namespace gridproof
