#include "gridproof/tools/stress/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/os/files.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/scene/svg_markup.hpp"

namespace gridproof::cli {
namespace {

using Ruling = Judgement::Ruling;

/// How each judging protocol reports a ruling.
struct Signal {
  std::string_view testlib_prefix;
  std::string_view testlib_outcome;
  int testlib_code;
  int icpc_code;
};

constexpr Signal signal_for(Ruling ruling) {
  constexpr std::array<Signal, 4> kSignals{{{"ok ", "accepted", 0, 42},
                                            {"wrong answer ", "wrong-answer", 1, 43},
                                            {"wrong output format ", "presentation-error", 2, 43},
                                            {"FAIL ", "fail", 3, 3}}};
  return kSignals[static_cast<std::size_t>(ruling)];
}

/// The report that testlib writes after -appes. It is all ASCII, so it can declare the encoding
/// that testlib's readers expect and still hold any character.
std::string xml_report(const Judgement& judgement) {
  std::string reason;
  for_each_character(svg::escaped(judgement.reason), [&](Character c, std::size_t /*at*/) {
    reason += c.code < 0x80 ? std::string(1, static_cast<char>(c.code))
                            : fmt::format("&#{};", std::uint32_t{c.code});
  });
  return fmt::format(
      R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "{}">{}</result>)"
      "\n",
      signal_for(judgement.ruling).testlib_outcome, reason);
}

bool takes_value(const Syntax& syntax, std::string_view word) {
  return std::ranges::any_of(syntax.options,
                             [&](const Syntax::Option& option) { return word == option.name; });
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
    syntax.options.push_back({"--testset", "NAME", "Accepted as by a testlib checker, and not used",
                              [](const std::string& name) {
                                if (name.empty()) reject(name, "a name");
                              }});
    syntax.options.push_back({"--group", "NAME", "Accepted as by a testlib checker, and not used",
                              [](const std::string& /*name*/) {}});
    syntax.flags = {
        {"--appes", "Write REPORT in testlib's XML; also spelled -appes or -APPES", &xml_},
        {"--kattis", "Be an ICPC output validator: FILES are INPUT ANSWER FEEDBACK_DIR", &icpc_},
        json_flag(json_)};
  }

  void translate(const Syntax& syntax, std::vector<std::string>& arguments) override {
    constexpr int kFeedbackPlace = 4;  // in KIND INPUT ANSWER FEEDBACK_DIR
    int place = 0;
    for (std::size_t at = 0; at < arguments.size() && arguments[at] != "--"; ++at) {
      std::string& word = arguments[at];
      if (word == "-appes" || word == "-APPES") word = "--appes";
      if (takes_value(syntax, word)) ++at;
      const bool is_option = word.starts_with('-') && word != "-";
      if (is_option || ++place != kFeedbackPlace || !is_directory(word)) continue;
      take_validator_arguments(syntax, std::span(arguments).subspan(at + 1));
      arguments.resize(at + 1);
    }
  }

  int run() override {
    // An ICPC judge cannot add our flag, so it is recognised by the directory that it passes.
    icpc_ = icpc_ || (files_.size() >= 3 && is_directory(files_[2]));
    const Paths paths = icpc_ ? icpc_paths() : testlib_paths();
    const Judgement judgement = judge_files(paths);
    const Signal signal = signal_for(judgement.ruling);

    if (paths.report) {
      replace_file(*paths.report,
                   xml_ && !icpc_ ? xml_report(judgement) : printable(judgement.reason) + '\n');
    }
    if (json_) api::write_json(kind_->name, judgement, standard_output());
    print_error(std::string(signal.testlib_prefix) + judgement.reason);
    return icpc_ ? signal.icpc_code : signal.testlib_code;
  }

 private:
  /// An ICPC judge passes on any words that the problem lists for its validator. Those that make
  /// sense as our own options count, and the others are no mistake.
  void take_validator_arguments(const Syntax& syntax, std::span<const std::string> words) {
    for (auto word = words.begin(); word != words.end(); ++word) {
      for (const Syntax::Flag& flag : syntax.flags) *flag.is_set |= *word == flag.name;
      for (const Syntax::Option& option : syntax.options) {
        const std::string with_equals = std::string(option.name) + '=';
        const LimitOptions before = limits_;
        try {
          if (*word == option.name && word + 1 != words.end()) option.set(word[1]);
          if (word->starts_with(with_equals)) option.set(word->substr(with_equals.size()));
        } catch (const UsageError&) {
          limits_ = before;
        }
      }
    }
  }

  Paths testlib_paths() const {
    if (files_.size() < 2 || files_.size() > 4)
      throw UsageError("expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    Paths paths{files_[0], files_[1], {}, {}};
    if (files_.size() > 2) paths.answer = files_[2];
    if (files_.size() > 3) paths.report = files_[3];
    for (std::size_t index = 0; paths.report && index < 3; ++index) {
      if (is_same_file(files_[index], *paths.report))
        throw UsageError("the report would overwrite " + files_[index] + ", expected another file");
    }
    return paths;
  }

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
      return judge(
          *kind_,
          {input.name(), text, output->source(), answer ? answer->source() : nullptr, icpc_},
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
  bool xml_ = false;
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
