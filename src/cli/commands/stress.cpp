#include "gridproof/tools/stress/stress.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/commands/options.hpp"
#include "cli/os/contestant.hpp"
#include "cli/os/interruption.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress_line.hpp"
#include "cli/terminal/solve_report.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/tools/stress/test_data.hpp"

namespace gridproof::cli {
namespace {

void print_excerpt(std::string_view title, std::string_view text) {
  constexpr int kMostLines = 30;
  constexpr std::size_t kLongestLine = 200;
  TextWriter& out = standard_output();
  out << '\n' << title << (text.empty() ? ": nothing\n" : ":\n");
  int lines = 0;
  for_each_line(text, [&](std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (++lines <= kMostLines)
      out << "  " << printable(line.substr(0, kLongestLine))
          << (line.size() > kLongestLine ? "...\n" : "\n");
  });
  if (lines > kMostLines) out << "  ... and " << counted(lines - kMostLines, "more line") << '\n';
}

class Stress final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {contest_kind(kind_),
                          {.name = "COMMAND",
                           .help = "After --: the program and its arguments",
                           .set = append_to(command_),
                           .required = false,
                           .repeats = true}};
    syntax.options = {
        {"--seed", "TEXT", "The same seed gives the same inputs (default 0)", store_in(seed_)},
        {"--time", "SECONDS", "Wall time for the whole run (default 60)",
         [this](const std::string& value) { options_.time = parse_seconds(value); }},
        {"--case-time", "SECONDS", "Wall time for one input (default: the contest's limit)",
         [this](const std::string& value) { options_.case_time = parse_seconds(value); }},
        {"--cases", "N", "Stop after this many inputs",
         [this](const std::string& value) { options_.cases = whole_number(value, 1, INT32_MAX); }},
        {"--save", "FILE", "Where to save a failing input (default: a new KIND-failure.in)",
         store_in(save_)},
        {"--export", "DIR",
         "Run no program, but write inputs and answers to DIR/data, as in an ICPC package",
         store_in(package_)}};
    syntax.flags = {ascii_flag(ascii_), json_flag(json_)};
  }

  int run() override {
    if (package_.has_value() == !command_.empty())
      throw UsageError("expected either a COMMAND after --, or --export DIR");
    if (package_) return export_to(*package_);
    if (save_) check_can_replace(*save_);
    const StressResult result = search();
    const std::string saved = result.failure ? save(result.failure->input) : "";
    if (json_) {
      api::write_json(kind_->name, result, saved, standard_output());
    } else if (result.failure) {
      print(*result.failure, result, saved);
    } else {
      standard_output() << fmt::format("{}no failure in {}\n",
                                       result.is_interrupted ? "interrupted: " : "",
                                       counted(result.passed, "input"));
    }
    return result.failure ? exit_code::kNo : exit_code::kOk;
  }

 private:
  int export_to(const std::filesystem::path& package) const {
    const bool is_data = (package / "").parent_path().filename() == "data";
    const std::filesystem::path data = is_data ? package : package / "data";
    for (const char* const part : {"sample", "secret"}) {
      std::error_code error;
      if (exists(data / part, error) && !is_empty(data / part, error))
        throw UsageError("--export: " + (data / part).string() +
                         " is not empty, expected room for new tests");
    }
    int count = 0;
    for_each_test_case(*kind_, digest_of(seed_), options_.cases, [&](const TestCase& test) {
      const std::filesystem::path path = data / test.path;
      if (std::error_code error; !create_directories(path.parent_path(), error) && error)
        throw UsageError("cannot create " + path.parent_path().string() + ": " + error.message());
      replace_file(path.string() + ".in", test.input);
      replace_file(path.string() + ".ans", test.answer);
      if (json_) api::write_test_json(kind_->name, path.string(), standard_output());
      ++count;
    });
    if (!json_)
      standard_output() << fmt::format("{}: {} written\n", printable(data.string()),
                                       counted(count, "test"));
    return exit_code::kOk;
  }

  StressResult search() const {
    // However this ends, the program's processes must end first.
    const std::array<Interruption, 4> interruptions{Interruption(SIGINT), Interruption(SIGTERM),
                                                    Interruption(SIGHUP), Interruption(SIGQUIT)};
    ProgressLine line;
    StressOptions options = options_;
    options.seed = digest_of(seed_);
    if (ProgressLine::is_wanted()) {
      options.on_progress = [&, shown = Seconds(0.8)](int passed, bool is_shrinking,
                                                      Seconds elapsed) mutable {
        if (elapsed < shown + Seconds(0.2)) return;
        shown = elapsed;
        line.show(fmt::format("{} passed{}, {:.0f} s", counted(passed, "input"),
                              is_shrinking ? "; shrinking one that failed" : "", elapsed.count()));
      };
    }
    const auto runner = [&](std::string_view input, Seconds time) {
      return run_contestant(command_, input, time);
    };
    return stress(*kind_, runner, options);
  }

  /// Returns the file's name, or nothing if it could not be written. Only --save replaces a file.
  std::string save(const std::string& input) const {
    std::string name = save_.value_or(fmt::format("{}-failure.in", kind_->name));
    std::error_code unknown;
    for (int number = 2; !save_ && exists(std::filesystem::symlink_status(name, unknown)); ++number)
      name = fmt::format("{}-failure-{}.in", kind_->name, number);
    try {
      replace_file(name, input);
      return name;
    } catch (const UsageError& error) {
      print_error(std::string("gridproof: ") + error.what());
      return {};
    }
  }

  void print(const Failure& failure, const StressResult& result, const std::string& saved) const {
    const TerminalLook look = terminal_look(ascii_);
    TextWriter& out = standard_output();
    out << tinted(fmt::format("{}: {}", word(failure.sort), printable(failure.reason)), Tint::red,
                  look)
        << fmt::format("\nFound in the family \"{}\" after {} passed, and shrunk{}.\n",
                       failure.family, counted(result.passed, "input"),
                       result.is_shrunk ? "" : " as far as time allowed");
    print_excerpt(saved.empty() ? "Input" : "Input, saved as " + printable(saved), failure.input);
    print_excerpt("Your output", failure.run.output);
    if (!failure.run.errors.empty()) print_excerpt("Your standard error", failure.run.errors);
    print_excerpt("A right output", failure.answer);

    constexpr std::size_t kMostPictured = 3;
    const Pack pack = read_pack(failure.input, *kind_);
    if (pack.levels.size() > kMostPictured) return;
    for (const auto& level : pack.levels) {
      if (const auto picture = picture_of(*level, level->solve({}), look)) out << '\n' << *picture;
    }
  }

  const Kind* kind_ = nullptr;
  std::vector<std::string> command_;
  StressOptions options_;
  std::string seed_{kDefaultSeed};
  std::optional<std::string> save_;
  std::optional<std::string> package_;
  bool ascii_ = false;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kStress{"stress",
                                     "Find a smallest input on which your contest program fails",
                                     R"(Examples:
  gridproof stress mayan -- ./my-program
  gridproof stress abbott --time 10 --case-time 5 -- python3 maze.py
  gridproof stress escape --export my-problem

Exit codes: 0 no failure was found, 1 one was found, 2 bad usage)",
                                     make_command<Stress>};

}  // namespace gridproof::cli
