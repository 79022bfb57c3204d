#include "gridproof/app/convert.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/os/files.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"

namespace gridproof::cli {
namespace {

class Convert final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    syntax.options = {format_option(to_contest_), output_option(output_)};
    syntax.options.front().required = true;
    levels_.declare(syntax);
    limits_.declare(syntax, "Wall time for each solution that a pack lacks (default 60)");
  }

  int run() override {
    const Selection selection = levels_.load(file_);
    // Nothing is written after a mistake, because half a pack would look like a whole one.
    if (selection.pack.error) return selection.report_mistake();
    // A level with a mistake is written too if it can be, so that the others keep their numbers.
    // As it may not be, the file is not written over itself.
    if (!selection.mistaken.empty() && output_ && is_same_file(file_, *output_)) {
      print_error("gridproof: " + selection.name +
                  " is left as it is, because a level has a mistake");
      return selection.report_mistake();
    }
    std::vector<std::size_t> indices;
    std::ranges::merge(selection.chosen, selection.mistaken, std::back_inserter(indices));

    app::Conversion conversion;
    try {
      conversion = app::convert(*selection.pack.kind, selection.levels(indices), to_contest_,
                                limits_.limits());
    } catch (const LimitReached& reached) {
      print_error(selection.name + ": a pack needs a solution to each level, but " +
                  reached.what());
      return exit_code::kUndecided;
    }
    if (output_ && *output_ != "-") {
      replace_file(*output_, conversion.text);
    } else {
      print_verbatim(conversion.text);
    }
    for (const std::string& note : conversion.notes) print_error("gridproof: note: " + note);
    return selection.report_mistake();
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
    "convert", "Write the same levels as a level file, a pack or a contest's input",
    R"(Examples:
  gridproof convert examples/contest/abbott.in --format toml
  gridproof convert examples/mayan.toml --level 1 --format contest

Exit codes: 0 written, 2 bad input, or the contest's format cannot hold the levels,
3 a solution that a .vxl pack needs was not found within the limits)",
    make_command<Convert>};

}  // namespace gridproof::cli
