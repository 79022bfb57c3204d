#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

class Convert final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    syntax.options = {format_option(to_contest_), output_option(output_)};
    syntax.options.front().required = true;
    levels_.declare(syntax);
  }

  int run() override {
    const Selection selection = levels_.load(file_);
    // Half a pack would pass for a whole one.
    if (selection.pack.error) return selection.report_mistake();

    const std::vector<const Level*> levels = selection.chosen_levels();
    const Kind& kind = *selection.pack.kind;
    const std::string text = text_of(kind, levels, to_contest_);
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
    return exit_code::kOk;
  }

 private:
  std::string file_;
  std::optional<std::string> output_;
  LevelOptions levels_;
  bool to_contest_ = false;
};

}  // namespace

constinit const CommandEntry kConvert{
    "convert", "Write the same levels as a level file, or as a contest's input",
    R"(Examples:
  gridproof convert examples/contest/abbott.in --format toml
  gridproof convert examples/mayan.toml --level 1 --format contest

Exit codes: 0 written, 2 bad input, or the contest's format cannot hold the levels)",
    make_command<Convert>};

}  // namespace gridproof::cli
