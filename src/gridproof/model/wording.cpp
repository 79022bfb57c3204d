#include "gridproof/model/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

std::string in_words(int count, Metric metric) {
  return metric == Metric::moves ? counted(count, "move")
                                 : fmt::format("{} push{}", count, count == 1 ? "" : "es");
}

/// What the metric counts comes first.
std::string in_words(const Score& score, Metric metric) {
  if (!score.pushes) return counted(score.length, "move") + in_brackets(score.figures);
  const Metric other = metric == Metric::moves ? Metric::pushes : Metric::moves;
  return fmt::format("{} ({})", in_words(score.cost(metric), metric),
                     in_words(score.cost(other), other));
}

}  // namespace

std::string detail_of(const Solution& solution) {
  if (solution.board) {
    return fmt::format("the board {}{}", has_solution(solution.verdict) ? "works" : "fails",
                       in_brackets(solution.score.figures));
  }
  if (solution.verdict == Verdict::optimal ||
      (solution.verdict == Verdict::solved && solution.lower_bound == 0))
    return in_words(solution.score, solution.metric);
  if (solution.verdict == Verdict::solved) {
    return fmt::format(
        "{}; the shortest is between {} and {}{}", in_words(solution.score, solution.metric),
        solution.lower_bound, solution.score.cost(solution.metric),
        solution.limit ? fmt::format(" ({})", LimitReached(*solution.limit).what()) : "");
  }
  if (solution.verdict == Verdict::unsolvable) return "proved to have no solution";
  if (!solution.limit) return "no solution was found";
  std::string cause = LimitReached(*solution.limit).what();
  if (solution.lower_bound == 0) return cause;
  return cause + "; a solution needs at least " + in_words(solution.lower_bound, solution.metric);
}

std::string in_brackets(const std::vector<Figure>& figures) {
  std::vector<std::string> parts;
  for (Figure figure : figures) {
    std::ranges::replace(figure.name, '_', ' ');
    parts.push_back(fmt::format("{} {}", printable(figure.name), figure.value));
  }
  return parts.empty() ? "" : fmt::format(" ({})", fmt::join(parts, ", "));
}

std::string in_words(const Score& score) { return in_words(score, Metric::moves); }

std::string in_words(const Solution& solution) {
  return fmt::format("{}: {}{}{}", word(solution.verdict), detail_of(solution),
                     solution.caveat.empty() ? "" : "; ", solution.caveat);
}

std::string in_words(const StoredSolution& stored) {
  std::string moves =
      "stored: " +
      in_words(Score{stored.length, {}, stored.wins() ? stored.replay.score.pushes : std::nullopt});
  if (stored.wins()) return moves;
  return fmt::format("{}, but it does not replay: {}", moves,
                     stored.replay.refusal ? in_words(*stored.replay.refusal)
                                           : "it ends with " + printable(stored.replay.position));
}

std::string_view message_of(const InputError& remark) {
  constexpr std::string_view kPrefix = "warning: ";
  const std::string_view message = remark.what();
  return message.substr(message.starts_with(kPrefix) ? kPrefix.size() : 0);
}

std::string in_words(const Refusal& refusal) {
  return fmt::format("move {} ({}) {}", refusal.number, quote(refusal.move), refusal.reason);
}

}  // namespace gridproof
