#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/stored_solution.hpp"

namespace gridproof::cli {
namespace {

class Convert final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    syntax.options = {format_option(to_contest_), output_option(output_)};
    syntax.options.front().required = true;
    levels_.declare(syntax);
    limits_.declare(syntax, "Wall time for each solution that a .vxl pack lacks (default 60)");
  }

  int run() override {
    const Selection selection = levels_.load(file_);
    // Half a pack would pass for a whole one.
    if (selection.pack.error) return selection.report_mistake();

    const std::vector<const Level*> levels = selection.chosen_levels();
    const Kind& kind = *selection.pack.kind;
    std::string text;
    try {
      text = text_of(kind, levels, to_contest_, limits_.limits());
    } catch (const LimitReached& reached) {
      print_error(selection.file + ": a pack needs a solution to each level, but " +
                  reached.what());
      return exit_code::kUndecided;
    }
    if (output_ && *output_ != "-") {
      replace_file(*output_, text);
    } else {
      print_verbatim(text);
    }

    const auto is_named = [](const Level* level) { return !level->name().empty(); };
    if (to_contest_ && kind.contest != nullptr && !kind.contest->has_names &&
        std::ranges::any_of(levels, is_named)) {
      print_error(
          "gridproof: note: the contest format cannot hold level names, so they are left out");
    }
    const auto has_two = [](const Level* level) {
      return check_stored_solutions(*level).size() > 1;
    };
    if (to_contest_ && std::ranges::any_of(levels, has_two))
      print_error("gridproof: note: a pack's game takes one solution a level, so only one is kept");
    return exit_code::kOk;
  }

 private:
  std::string file_;
  std::optional<std::string> output_;
  LevelOptions levels_;
  LimitOptions limits_;
  bool to_contest_ = false;
};

}  // namespace

constinit const CommandEntry kConvert{
    "convert", "Write the same levels as a level file, or as a contest's input",
    R"(Examples:
  gridproof convert examples/contest/abbott.in --format toml
  gridproof convert examples/mayan.toml --level 1 --format contest

Exit codes: 0 written, 2 bad input, or the contest's format cannot hold the levels,
3 a solution that a .vxl pack needs was not found within the limits)",
    make_command<Convert>};

}  // namespace gridproof::cli
