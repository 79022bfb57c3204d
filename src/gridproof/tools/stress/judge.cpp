#include "gridproof/tools/stress/judge.hpp"

#include "gridproof/model/pack.hpp"

namespace gridproof {
namespace {

using Ruling = Judgement::Ruling;

Judgement judge_output(const Kind& kind, std::string_view input, const ByteSource& source,
                       const Limits& limits, bool may_be_empty = false) {
  Scanner scanner(input);
  ContestOutput output(source);
  try {
    if (!may_be_empty || !output.at_end()) kind.contest->judge(scanner, output, limits);
    output.expect_end();
    return {Ruling::accepted, "the output is right"};
  } catch (const Rejection& rejection) {
    const bool wrong = rejection.fault() == Rejection::Fault::wrong;
    return {wrong ? Ruling::wrong : Ruling::malformed, rejection.what()};
  }
}

}  // namespace

std::string_view word(Ruling ruling) {
  constexpr std::array<std::string_view, 4> kWords{"accepted", "wrong", "malformed", "failed"};
  return kWords[static_cast<std::size_t>(ruling)];
}

Judgement judge(const Kind& kind, const Submission& submission, const Limits& limits) {
  try {
    // A bad input is the jury's fault, even where the output goes wrong in an earlier case.
    {
      Pack pack;
      kind.read(submission.input, pack);
    }
    if (submission.answer) {
      const Judgement jury = judge_output(kind, submission.input, submission.answer, limits,
                                          submission.answer_may_be_empty);
      if (jury.ruling != Ruling::accepted) {
        return {Ruling::failed, "the jury's answer is not right: " + jury.reason};
      }
    }
    return judge_output(kind, submission.input, submission.output, limits);
  } catch (const InputError& error) {
    return {Ruling::failed, error.located_in(submission.input_name)};
  } catch (const LimitReached& reached) {
    return {Ruling::failed, std::string("the input could not be solved: ") + reached.what()};
  }
}

}  // namespace gridproof
