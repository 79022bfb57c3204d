#include "gridproof/tools/audit/analysis_words.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"

namespace gridproof {
namespace {

std::string dead_in_words(const Analysis& analysis) {
  std::string text = in_words(analysis.dead_states);
  if (!analysis.is_complete || analysis.dead_states.value == 0) return text;
  // The share is rounded down, so that 100% means all.
  const std::uint64_t thousandths = 1000 * analysis.dead_states.value / analysis.states.value;
  return fmt::format("{} ({}.{}%)", text, thousandths / 10, thousandths % 10);
}

std::string fatal_in_words(const Analysis& analysis) {
  const auto& [moves, certainty] = analysis.earliest_fatal;
  if (certainty == Certainty::unknown) return "unknown";
  if (moves.empty()) {
    return analysis.best.verdict == Verdict::unsolvable ? "none: the level is lost from the start"
                                                        : "none: the player cannot get stuck";
  }
  return fmt::format("move {}{}", moves.size(), certainty == Certainty::exact ? "" : " or earlier");
}

std::string choices_in_words(const Measure<Choices>& choices) {
  if (!choices.is_known()) return "unknown";
  return fmt::format("{}, {}; {} with a fatal move on offer",
                     counted(choices.value.decisions, "decision"),
                     counted(choices.value.forced, "forced move"), choices.value.traps);
}

}  // namespace

std::vector<Statement> statements_of(const Analysis& analysis) {
  std::vector<Statement> statements{
      {"Shortest solutions", in_words(analysis.optimal_solutions), {}},
      {"Positions", in_words(analysis.states), {}},
      {"Dead positions", dead_in_words(analysis), {}},
      {"Earliest fatal move", fatal_in_words(analysis), analysis.earliest_fatal.value}};
  if (analysis.best.verdict != Verdict::unsolvable)
    statements.push_back({"Along the solution", choices_in_words(analysis.choices), {}});
  return statements;
}

std::string in_words(const Measure<std::string>& count) {
  if (!count.is_known() || (count.certainty == Certainty::at_least && count.value == "0"))
    return "unknown";
  std::string text = count.value;
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return count.certainty == Certainty::exact ? text : "at least " + text;
}

std::string in_words(const Measure<std::uint64_t>& count) {
  return in_words(Measure<std::string>{std::to_string(count.value), count.certainty});
}

std::string in_words(const Need& need) {
  const Solution& without = need.without;
  const bool is_optimal = without.verdict == Verdict::optimal;
  const std::string par = std::to_string(without.score.length) + in_brackets(without.score.figures);
  switch (need.effect) {
    case Need::Effect::none: return "no change";
    case Need::Effect::shorter:
      return fmt::format("par falls to {}{}", is_optimal ? "" : "at most ", par);
    case Need::Effect::longer:
      return "par rises to " + (is_optimal ? par : fmt::format("at least {}", without.lower_bound));
    case Need::Effect::unsolvable: return "unsolvable";
    case Need::Effect::solvable: return "solvable in " + par;
    case Need::Effect::unknown: break;
  }
  return "unknown";
}

std::string reservation_about(const Analysis& analysis) {
  if (analysis.is_complete) return analysis.caveat;
  if (!analysis.limit) return "incomplete: " + analysis.caveat;
  return fmt::format("incomplete: {}{}{}", LimitReached(*analysis.limit).what(),
                     analysis.caveat.empty() ? "" : "; ", analysis.caveat);
}

std::string summary_of_needs(const std::vector<Need>& needs) {
  if (needs.empty()) return "the level has none to take out";
  return fmt::format("no change for {} of {}",
                     std::ranges::count(needs, Need::Effect::none, &Need::effect), needs.size());
}

std::string summary_of_solutions(const Analysis& analysis, int wanted) {
  const auto& [solutions, certainty] = analysis.solutions;
  if (certainty != Certainty::exact)
    return fmt::format("{} found; a limit may hide more, or shorter ones", solutions.size());
  if (std::ssize(solutions) == wanted) return fmt::format("the shortest {}", wanted);
  return solutions.empty() ? "none" : fmt::format("{}, and there are no more", solutions.size());
}

}  // namespace gridproof
