#include "gridproof/tools/audit/check.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"

namespace gridproof {
namespace {

using Weight = Finding::Weight;

std::string par_of(const Score& score) {
  return std::to_string(score.length) + in_brackets(score.figures);
}

bool is_proved(Verdict verdict) {
  return verdict == Verdict::optimal || verdict == Verdict::unsolvable;
}

class Comparison {
 public:
  Comparison(const Level& level, const Record& before, const Solution& found, CheckResult& result)
      : level_(level),
        before_(before),
        found_(found),
        result_(result),
        now_(result.record),
        is_untouched_(is_untouched(level, before).value_or(false)) {}

  /// `replay` is that of the stored solution, if there is one and the limits allowed it.
  void run(const std::optional<Replay>& replay) {
    if (!level_.has_moves()) return compare_constructions();
    if (!has_solution(before_.verdict)) return compare_without_solution();
    if (!replay) return report_doubt("the stored solution could not be replayed");

    const bool still_wins = replay->status == Status::won;
    if (still_wins && (!has_solution(now_.verdict) || !now_.score.beats(replay->score))) {
      if (now_.verdict != Verdict::optimal) now_.verdict = Verdict::solved;
      now_.score = replay->score;
      now_.moves.assign(before_.moves.begin(), before_.moves.begin() + replay->played);
    }
    compare_pars();
    if (!still_wins) report_failure(*replay);
  }

 private:
  void add(Weight weight, std::string_view type, std::string message,
           std::vector<std::string> moves = {}) {
    result_.findings.push_back({weight, type, std::move(message), std::move(moves)});
  }

  /// A new result for an unchanged level means only that this search got further, so it is a note.
  Weight weight_of_discovery() const {
    return is_untouched_ && !is_proved(before_.verdict) ? Weight::note : Weight::change;
  }

  void report_doubt(std::string_view what) {
    add(is_proved(before_.verdict) || !level_.has_moves() ? Weight::doubt : Weight::note,
        "unconfirmed",
        fmt::format("{} ({})", what,
                    found_.limit ? LimitReached(*found_.limit).what() : found_.caveat));
  }

  void compare_constructions() {
    if (now_.verdict == Verdict::unknown) {
      if (before_.verdict != Verdict::unknown) report_doubt("the result is unconfirmed");
    } else if (now_.verdict != before_.verdict || now_.score != before_.score) {
      add(before_.verdict == Verdict::unknown ? weight_of_discovery() : Weight::change,
          "result_changed",
          fmt::format("now {}, where it was {}", summary_of(now_), summary_of(before_)));
    }
  }

  void compare_without_solution() {
    if (has_solution(now_.verdict) && before_.verdict == Verdict::unsolvable) {
      add(Weight::change, "now_solvable", "now solvable, in " + in_words(now_.score), now_.moves);
    } else if (has_solution(now_.verdict)) {
      add(weight_of_discovery(), is_untouched_ ? "solution_found" : "now_solvable",
          "a solution is now known, of " + in_words(now_.score), now_.moves);
    } else if (now_.verdict == Verdict::unknown) {
      report_doubt(before_.verdict == Verdict::unsolvable
                       ? "that it is unsolvable is unconfirmed"
                       : "par is unconfirmed, with no solution known");
    } else if (before_.verdict == Verdict::unknown) {
      add(weight_of_discovery(), "now_unsolvable", "now proved unsolvable");
    }
  }

  void compare_pars() {
    const std::string was =
        (before_.verdict == Verdict::optimal ? "" : "at most ") + par_of(before_.score);
    const bool is_optimal = now_.verdict == Verdict::optimal;
    if (now_.verdict == Verdict::unsolvable) {
      add(Weight::change, "now_unsolvable", "now unsolvable, where par was " + was);
    } else if (has_solution(now_.verdict) && now_.score.beats(before_.score)) {
      add(weight_of_discovery(), "par_fell",
          fmt::format("par fell from {} to {}{}", was, is_optimal ? "" : "at most ",
                      par_of(now_.score)),
          now_.moves);
    } else if (is_optimal && before_.score.beats(now_.score)) {
      add(Weight::change, "par_rose",
          fmt::format("par rose from {} to {}", was, par_of(now_.score)), now_.moves);
    } else if (!is_optimal && found_.lower_bound > before_.score.length) {
      add(Weight::change, "par_rose",
          fmt::format("par rose from {} to at least {}", was, found_.lower_bound), now_.moves);
    } else if (!is_optimal) {
      report_doubt(now_.moves == before_.moves
                       ? "the stored solution still wins, but par is unconfirmed"
                       : "par is unconfirmed");
    } else if (now_.moves != before_.moves) {
      add(Weight::note, "par_holds", "par is still " + par_of(now_.score) + ", by another way",
          now_.moves);
    }
  }

  void report_failure(const Replay& replay) {
    std::size_t number = before_.moves.size();
    std::string reason = "the level is not won: " + replay.position;
    if (replay.refusal) {
      number = replay.refusal->number;
      reason = fmt::format("{} {}", quote(replay.refusal->move), replay.refusal->reason);
    } else if (const auto idle = first_idle_move()) {
      number = *idle;
      reason = quote(before_.moves[number - 1]) + " now does nothing";
    }
    add(Weight::change, "solution_fails",
        fmt::format("the stored solution fails at move {}: {}", number, reason),
        {before_.moves.begin(), before_.moves.begin() + static_cast<std::ptrdiff_t>(number)});
  }

  /// Where every key is legal, a solution is taken to fail at its first move with no effect.
  std::optional<std::size_t> first_idle_move() const {
    auto state = level_.playable().start_state({});
    Replay before;
    state->describe(before);
    for (std::size_t index = 0; before.cells && index < before_.moves.size(); ++index) {
      Replay after;
      state = state->play(Moves(before_.moves).subspan(index, 1)).state;
      state->describe(after);
      if (after.cells == before.cells) return index + 1;
      before = std::move(after);
    }
    return std::nullopt;
  }

  const Level& level_;
  const Record& before_;
  const Solution& found_;
  CheckResult& result_;
  Record& now_;
  bool is_untouched_;
};

}  // namespace

bool CheckResult::has(Finding::Weight weight) const {
  return std::ranges::count(findings, weight, &Finding::weight) > 0;
}

bool CheckResult::has_type(std::string_view type) const {
  return std::ranges::count(findings, type, &Finding::type) > 0;
}

CheckResult check_level(const Level& level, const Record* before, const Limits& limits) {
  // A replay is much cheaper than a search, so it comes first and has a minimum time.
  constexpr Seconds kLeastForReplay{0.25};
  Limits for_replay = limits;
  if (limits.time) for_replay.time = std::max(*limits.time, kLeastForReplay);
  Budget budget(for_replay);
  std::optional<Replay> replay;
  std::optional<Limit> limit;
  if (before != nullptr && has_solution(before->verdict) && level.has_moves()) {
    limit = run_within_limits(
        [&] { replay = level.replay(before->moves, {.budget = &budget, .is_strict = true}); });
  }
  const Seconds replay_time = budget.elapsed();

  Limits for_search = limits;
  if (limits.time) *for_search.time -= replay_time;
  if (replay && replay->status == Status::won) for_search.known_solution = before->moves;
  Solution found;
  found.limit = limit;
  if (!limit) found = level.solve({for_search, Solver::tuned, {}});
  CheckResult result{record_of(level), {}, replay_time.count() + found.seconds, found.caveat};
  Record& now = result.record;
  now.verdict = found.verdict;
  now.score = found.score;
  now.moves = found.moves;
  if (before != nullptr) {
    result.stored_moves = before->moves;
    Comparison(level, *before, found, result).run(replay);
  } else {
    result.findings.push_back({Weight::change, "new", "new level: " + summary_of(now), now.moves});
  }
  if ((is_proved(now.verdict) || found.board) && level.outline().rules == 0)
    now.fingerprint.clear();
  return result;
}

CheckResult check_own_solution(const Level& level, const OfferedSolution& own,
                               const Limits& limits) {
  const Solution found = improve(level, own, {limits, Solver::tuned, {}});
  const bool is_beaten = found.score.beats(own.score);
  CheckResult result{record_of(level), {}, found.seconds, found.caveat};
  Record& now = result.record;
  now.verdict = is_beaten ? Verdict::solved : found.verdict;
  now.score = own.score;
  now.moves = own.moves;
  if (is_beaten) {
    result.findings.push_back({Weight::note, "short_cut",
                               fmt::format("this solution takes {}, but there is one of {}",
                                           in_words(own.score), in_words(found.score)),
                               found.moves});
  }
  if (is_proved(now.verdict) && level.outline().rules == 0) now.fingerprint.clear();
  return result;
}

Record record_to_store(const Level& level, const Record* before, const CheckResult& result) {
  const Record& now = result.record;
  if (before == nullptr || !result.has_type("unconfirmed") || result.has(Weight::change))
    return now;
  // If a limit stopped even the replay, the stored solution may still win, so it is kept.
  const bool is_untried =
      has_solution(before->verdict) && !has_solution(now.verdict) && level.has_moves();
  const bool was_settled = result.has(Weight::doubt);
  if (!is_untried && !(was_settled && is_untouched(level, *before).value_or(true))) return now;
  Record kept = *before;
  kept.name = now.name;
  return kept;
}

CheckResult result_for_removed(const Record& before) {
  return {
      before, {{Weight::change, "removed", "level removed (" + summary_of(before) + ')', {}}}, 0};
}

std::string summary_of(const Record& record) {
  switch (record.verdict) {
    case Verdict::optimal: return "par " + par_of(record.score);
    case Verdict::unsolvable: return "unsolvable" + in_brackets(record.score.figures);
    case Verdict::unknown: return "par unconfirmed, with no solution known";
    case Verdict::solved: break;
  }
  if (record.moves.empty()) return "solved" + in_brackets(record.score.figures);
  return "par unconfirmed, at most " + par_of(record.score);
}

}  // namespace gridproof
