#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "gridproof/kinds/mayan/contest_format.hpp"
#include "gridproof/kinds/mayan/kind.hpp"

namespace gridproof::mayan {
namespace {

void answer(const AnswerJob& job) {
  const Puzzle puzzle = read_input(job.input);
  const Rules rules(puzzle);
  Budget budget(job.limits);
  const Outcome<Move> outcome = solve(rules, rules.start(), budget);
  outcome.throw_if_stopped();
  if (outcome.verdict == Verdict::unsolvable) job.output << kNoSolution << '\n';
  for (const Move& move : outcome.moves) {
    job.output << move.x << ' ' << move.y << ' ' << move.side << '\n';
  }
  job.answered({});
}

std::string as_lines(std::span<const Move> moves) {
  std::vector<std::string> lines;
  for (const Move& move : moves)
    lines.push_back(fmt::format("{} {} {}", move.x, move.y, move.side));
  return fmt::format("\"{}\"", fmt::join(lines, " / "));
}

std::vector<Move> read_moves(ContestOutput& output, int count) {
  std::vector<Move> moves;
  for (int number = 1; number <= count; ++number) {
    const std::vector<int>& items = output.numbers(
        3, fmt::format("move {} of {} as x y g{}", number, count, number == 1 ? ", or -1" : ""));
    moves.push_back({items[0], items[1], items[2]});
  }
  return moves;
}

void check_moves_win(const Rules& rules, const std::vector<Move>& moves) {
  Playthrough game(rules);
  for (const Move& move : moves) {
    const std::size_t number = game.moves().size() + 1;
    if (move.side != 1 && move.side != -1) {
      reject_as_wrong(
          fmt::format("move {} has the direction {}, but only 1 (right) and -1 (left) exist",
                      number, move.side));
    }
    if (const auto reason = game.try_move(move)) {
      reject_as_wrong(fmt::format("move {} {}", number, *reason));
    }
  }
  if (!game.won()) {
    reject_as_wrong("the moves do not clear the board: they end with " +
                    rules.describe(game.state()));
  }
}

}  // namespace

void judge(Scanner& input, ContestOutput& output, const Limits& limits) {
  const Puzzle puzzle = read_input(input);
  const Rules rules(puzzle);
  std::vector<Move> claimed;
  if (!output.accept_tokens(kNoSolution)) {
    claimed = read_moves(output, rules.start().moves_left);
    check_moves_win(rules, claimed);
  }

  Budget budget(limits);
  const Outcome<Move> best = solve(rules, rules.start(), budget);
  best.throw_if_stopped();
  if (claimed == best.moves) return;
  if (claimed.empty()) {
    reject_as_wrong(
        fmt::format("the output says -1, but {} clears the board", as_lines(best.moves)));
  }
  const auto first_difference = std::ranges::mismatch(claimed, best.moves).in1 - claimed.begin();
  reject_as_wrong(
      fmt::format("the moves clear the board, but so does {}, which is smaller at move {}",
                  as_lines(best.moves), first_difference + 1));
}

constinit const Contest kContest{.answer = answer, .judge = judge, .trials = &kTrials};

}  // namespace gridproof::mayan
