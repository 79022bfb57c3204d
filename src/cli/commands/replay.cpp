#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

class ReplayMoves final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    syntax.options = {{.name = "--moves",
                       .value_name = "\"M M ...\"",
                       .help = "The moves, as solve prints them",
                       .set = store_in(moves_),
                       .required = true}};
    levels_.declare(syntax);
    syntax.options.push_back(seed_option(options_.seed));
    syntax.flags = {
        {"--continue", "After a win, go on with the game's next level", &options_.continues},
        json_flag(json_)};
  }

  int run() override {
    Selection selection = levels_.load(file_);
    if (!levels_.names_a_level()) selection.keep_first();
    const std::vector<std::string> moves = selection.moves_in(words_of(moves_));

    int code = exit_code::kOk;
    for (const std::size_t index : selection.chosen) {
      const Replay replay = selection.level(index).replay(moves, options_);
      if (json_) {
        api::write_json(selection.subject(index), replay, standard_output());
      } else {
        print(selection.subject(index), replay, moves.size());
      }
      if (replay.refusal) code = exit_code::worse(code, report_refusal(*replay.refusal));
    }
    return exit_code::worse(code, selection.report_mistake());
  }

 private:
  static void print(const api::Subject& subject, const Replay& replay, std::size_t given) {
    TextWriter& out = standard_output();
    out << heading_of(subject) << '\n'
        << word(replay.status) << " after " << in_words(replay.score) << ": "
        << printable(replay.position) << '\n';
    if (!replay.refusal && replay.played < given) {
      out << "not played: " << counted(static_cast<std::int64_t>(given - replay.played), "move")
          << " after the win\n";
    }
  }

  std::string file_;
  std::string moves_;
  LevelOptions levels_;
  ReplayOptions options_;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kReplay{
    "replay", "Play moves, and say where they lead or which one is illegal and why",
    R"(Without --level, the moves are played on the file's first level.

Example:
  gridproof replay examples/contest/abbott.in --moves "N N E"

Exit codes: 0 all moves are legal, 1 one is illegal, 2 bad input)",
    make_command<ReplayMoves>};

}  // namespace gridproof::cli
