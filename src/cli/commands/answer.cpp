#include <string>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/os/files.hpp"
#include "cli/terminal/console.hpp"

namespace gridproof::cli {
namespace {

class Answer final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {contest_kind(kind_),
                          {.name = "FILE",
                           .help = "The contest's input (default: standard input)",
                           .set = store_in(file_),
                           .required = false}};
    limits_.declare(syntax);
    syntax.options.push_back(encoding_option(encoding_));
    syntax.flags = {json_flag(json_)};
  }

  int run() override {
    const InputFile file(file_);
    Scanner input(file.source(), {}, encoding_);
    const int code = try_to_answer(file, input);
    if (const auto& warning = input.warning()) print_error(warning->located_in(file.name()));
    return code;
  }

 private:
  int try_to_answer(const InputFile& file, Scanner& input) const {
    try {
      answer(file, input);
      return exit_code::kOk;
    } catch (const InputError& error) {
      print_error(error.located_in(file.name()));
      return exit_code::kBadInput;
    } catch (const LimitReached& reached) {
      print_error(file.name() + ": no answer: " + reached.what());
      return exit_code::kUndecided;
    }
  }

  void answer(const InputFile& file, Scanner& input) const {
    if (!json_ && !output_is_terminal()) {
      return kind_->contest->answer({input, standard_output(), limits_.limits_for_one()});
    }
    std::string text;
    TextWriter output(sink_into(text));
    api::Subject subject{file.name(), kind_->name, 0, {}};
    const auto print_case = [&](std::string_view name) {
      output.flush();
      ++subject.level;
      subject.name = name;
      if (json_) {
        api::write_answer_json(subject, text, standard_output());
      } else {
        print_verbatim(text);  // it repeats names from the input
      }
      text.clear();
    };
    kind_->contest->answer({input, output, limits_.limits_for_one(), print_case});
  }

  const Kind* kind_ = nullptr;
  std::string file_ = "-";
  std::string encoding_;
  LimitOptions limits_;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kAnswer{
    "answer", "Turn a contest problem's input into its output, byte for byte",
    R"(Examples:
  gridproof answer mayan examples/contest/mayan.in
  echo 5 | gridproof answer road-to-1600

Exit codes: 0 answered (also "no solution"), 2 bad input, 3 a limit was reached)",
    make_command<Answer>};

}  // namespace gridproof::cli
