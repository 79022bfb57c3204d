#include "gridproof/tools/stress/stress.hpp"

#include <fmt/format.h>

#include "gridproof/model/trials.hpp"
#include "gridproof/tools/stress/judge.hpp"
#include "gridproof/tools/stress/test_data.hpp"

namespace gridproof {
namespace {

class StressTest {
 public:
  StressTest(const Kind& kind, const Runner& runner, const StressOptions& options)
      : kind_(kind),
        trials_(*kind.contest->trials),
        runner_(runner),
        options_(options),
        case_time_(options.case_time.value_or(trials_.time_limit)),
        random_(options.seed) {}

  StressResult run() && {
    const auto limit = run_within_limits([&] {
      find();
      if (!result_.failure) return;
      shrink(*result_.failure);
      try_small_inputs(*result_.failure);
      result_.is_shrunk = true;
    });
    result_.is_interrupted = limit == Limit::cancelled;
    if (result_.failure) result_.failure->answer = answer_to(kind_, result_.failure->input);
    return std::move(result_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// Tries inputs from the smallest scale to the largest, again and again, in ever finer steps.
  void find() {
    constexpr int kMostRounds = 400;
    for (int rounds = 20;; rounds = std::min(2 * rounds, kMostRounds)) {
      for (int round = 0; round <= rounds; ++round) {
        for (const Family& family : trials_.families) {
          if (result_.passed == options_.cases) return;
          result_.failure =
              try_input(family.make(random_, {Scale::kLargest * round / rounds}), family.name);
          if (result_.failure) return;
          ++result_.passed;
        }
      }
    }
  }

  /// Only the same sort of failure counts, or a wrong answer could shrink into an unrelated crash.
  bool improve(Failure& failure, const std::string& input, std::string_view family) {
    if (!tried_.insert(input).second) return false;
    std::optional<Failure> other = try_input(input, family);
    if (!other || other->sort != failure.sort) return false;
    failure = std::move(*other);
    return true;
  }

  void shrink(Failure& failure) {
    for (std::string input; input != failure.input;) {
      input = failure.input;
      trials_.simplify(input, [&](const std::string& simpler) {
        return improve(failure, simpler, failure.family);
      });
    }
  }

  /// Shrinking can end in a local minimum, so fresh small inputs are tried too.
  void try_small_inputs(Failure& failure) {
    constexpr int kRounds = 60;
    for (int round = 0; round < kRounds; ++round) {
      for (const Family& family : trials_.families) {
        const std::string input = family.make(random_, {round / 2});
        if (input.size() < failure.input.size() && improve(failure, input, family.name))
          shrink(failure);
      }
    }
  }

  /// Throws `LimitReached` when the whole run is over.
  std::optional<Failure> try_input(const std::string& input, std::string_view family) {
    const Seconds elapsed = Clock::now() - started_;
    if (options_.on_progress)
      options_.on_progress(result_.passed, result_.failure.has_value(), elapsed);
    const Seconds time = std::exchange(is_first_, false)
                             ? case_time_
                             : std::min(case_time_, options_.time - elapsed);
    if (time <= Seconds()) throw LimitReached(Limit::time);

    Failure failure{Failure::Sort::wrong, family, input, runner_(input, time), {}, {}};
    switch (failure.run.end) {
      case ProgramRun::End::interrupted: throw LimitReached(Limit::cancelled);
      case ProgramRun::End::timed_out:
        if (time < case_time_) throw LimitReached(Limit::time);
        failure.sort = Failure::Sort::timeout;
        failure.reason = fmt::format("it did not end within {:g} s", case_time_.count());
        break;
      case ProgramRun::End::crashed:
        failure.sort = Failure::Sort::crash;
        failure.reason = "it ended with " + failure.run.cause;
        break;
      case ProgramRun::End::flooded: failure.reason = "it printed " + failure.run.cause; break;
      case ProgramRun::End::exited:
        const Judgement judgement =
            judge(kind_, {"input", input, source_of(failure.run.output), {}});
        if (judgement.ruling == Judgement::Ruling::accepted) return std::nullopt;
        if (judgement.ruling == Judgement::Ruling::failed)
          throw std::logic_error("an input cannot be judged: " + judgement.reason);
        failure.reason = judgement.reason;
    }
    if (!failure.run.has_read) failure.reason += "; it never read its input";
    return failure;
  }

  const Kind& kind_;
  const Trials& trials_;
  const Runner& runner_;
  const StressOptions& options_;
  Seconds case_time_;
  Random random_;
  Clock::time_point started_ = Clock::now();
  bool is_first_ = true;
  std::set<std::string> tried_;
  StressResult result_;
};

}  // namespace

std::string_view word(Failure::Sort sort) {
  constexpr std::array<std::string_view, 3> kWords{"wrong", "crash", "timeout"};
  return kWords[static_cast<std::size_t>(sort)];
}

StressResult stress(const Kind& kind, const Runner& runner, const StressOptions& options) {
  return StressTest(kind, runner, options).run();
}

}  // namespace gridproof
