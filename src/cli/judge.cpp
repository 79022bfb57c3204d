#include "gridproof/puzzle/judge.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

using Ruling = Judgement::Ruling;

/// What each protocol makes of a ruling.
struct Signal {
  std::string_view testlib_prefix;
  int testlib_code;
  int icpc_code;
};

constexpr Signal signal_for(Ruling ruling) {
  constexpr std::array<Signal, 4> kSignals{
      {{"ok ", 0, 42}, {"wrong answer ", 1, 43}, {"wrong output format ", 2, 43}, {"FAIL ", 3, 3}}};
  return kSignals[static_cast<std::size_t>(ruling)];
}

struct Paths {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
  std::optional<std::string> report;
};

class Judge final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {contest_kind(kind_),
                          {.name = "FILES",
                           .help = "INPUT OUTPUT [ANSWER [REPORT]], as for a testlib checker",
                           .set = append_to(files_),
                           .repeats = true}};
    limits_.declare(syntax);
    syntax.flags = {
        {"--kattis", "Be an ICPC output validator: FILES are INPUT ANSWER FEEDBACK_DIR", &icpc_},
        json_flag(json_)};
  }

  int run() override {
    // An ICPC judge cannot add a flag, but only it passes a directory.
    icpc_ = icpc_ || (files_.size() >= 3 && is_directory(files_[2]));
    const Paths paths = icpc_ ? icpc_paths() : testlib_paths();
    const Judgement judgement = judge_files(paths);
    const Signal signal = signal_for(judgement.ruling);

    if (paths.report) replace_file(*paths.report, printable(judgement.reason) + '\n');
    if (json_) api::write_json(kind_->name, judgement, standard_output());
    print_error(std::string(signal.testlib_prefix) + judgement.reason);
    return icpc_ ? signal.icpc_code : signal.testlib_code;
  }

 private:
  Paths testlib_paths() const {
    if (files_.size() < 2 || files_.size() > 4) throw UsageError("expected INPUT OUTPUT [ANSWER]");
    Paths paths{files_[0], files_[1], {}, {}};
    if (files_.size() > 2) paths.answer = files_[2];
    if (files_.size() > 3) paths.report = files_[3];
    return paths;
  }

  /// Anything after the directory is a flag for other validators.
  Paths icpc_paths() const {
    if (files_.size() < 3) throw UsageError("expected INPUT ANSWER FEEDBACK_DIR");
    return {files_[0], "-", files_[1], files_[2] + "/judgemessage.txt"};
  }

  Judgement judge_files(const Paths& paths) const {
    try {
      const InputFile input(paths.input);
      const std::string text = input.text();
      std::optional<InputFile> answer;
      if (paths.answer) answer.emplace(*paths.answer);
      std::optional<InputFile> output;
      try {
        output.emplace(paths.output);
      } catch (const UsageError& error) {
        return {Ruling::malformed, error.what()};  // as in testlib: the program wrote nothing
      }
      return judge(*kind_,
                   {input.name(), text, output->source(), answer ? answer->source() : nullptr},
                   limits_.limits_for_one());
    } catch (const InputError& error) {
      return {Ruling::failed, error.located_in(paths.input)};
    } catch (const UsageError& error) {
      return {Ruling::failed, error.what()};
    }
  }

  const Kind* kind_ = nullptr;
  std::vector<std::string> files_;
  LimitOptions limits_;
  bool icpc_ = false;
  bool json_ = false;
};

}  // namespace

// A usage error must not read as "malformed output", which would blame the contestant.
constinit const CommandEntry kJudge{
    "judge", "Accept any right output for a contest problem, and explain a wrong one",
    R"(A link named gridproof-judge-KIND does the same with no command and no KIND.

Examples:
  gridproof judge abbott examples/contest/abbott.in my-output.txt
  ./my-program < test.in | gridproof judge mayan --kattis test.in test.ans feedback/

Exit codes: 0 accepted, 1 wrong, 2 malformed output, 3 bad INPUT, ANSWER or usage.
With --kattis: 42 accepted, 43 rejected.)",
    make_command<Judge>, signal_for(Ruling::failed).testlib_code};

}  // namespace gridproof::cli
