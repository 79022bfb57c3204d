#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/commands/options.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/app/solve.hpp"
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
    syntax.options.push_back({"--svg", "FILE",
                              "Also draw the moves as an animated picture, winning or not",
                              store_in(svg_)});
    syntax.flags = {
        {"--still", "With --svg: a printable sheet instead", &still_},
        {"--continue", "After a win, go on with the game's next level", &options_.continues},
        json_flag(json_)};
  }

  int run() override {
    if (still_ && !svg_) throw UsageError("--still needs --svg FILE");
    check_output("--svg", svg_, {&file_, 1});
    Selection selection = levels_.load(file_);
    if (!levels_.names_a_level()) selection.keep_first();
    const std::vector<std::string> moves = selection.moves_in(words_of(moves_));

    int code = exit_code::kOk;
    std::vector<Card> cards;
    for (const std::size_t index : selection.chosen) {
      const Replay replay = selection.level(index).replay(moves, options_);
      if (json_) {
        api::write_json(selection.subject(index), replay, standard_output());
      } else {
        print(selection.subject(index), replay, moves.size());
      }
      if (replay.refusal) code = exit_code::worse(code, report_refusal(*replay.refusal));
      if (svg_) cards.push_back(card_for(selection, index, moves));
    }
    if (svg_ && !cards.empty()) replace_file(*svg_, render_svg(cards));
    return exit_code::worse(code, selection.report_mistake());
  }

 private:
  /// It shows the moves up to a win or a refusal. A picture has only one level, even if play goes
  /// on.
  Card card_for(const Selection& selection, std::size_t index, Moves moves) const {
    const Replay replay = selection.level(index).replay(moves, {options_.seed});
    Solution shown;
    shown.moves.assign(moves.begin(), moves.first(replay.played).end());
    shown.seed = options_.seed;
    std::string caption = std::string(word(replay.status)) + " after " + in_words(replay.score);
    if (const auto& refusal = replay.refusal) caption += "; " + in_words(*refusal);
    try {
      return card_of(selection, index, shown, caption, still_ ? View::storyboard : View::animation);
    } catch (const SceneTooLarge& error) {
      throw UsageError(std::string("--svg: ") + error.what());
    }
  }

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
  std::optional<std::string> svg_;
  bool still_ = false;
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
