#include <fmt/format.h>

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/files.hpp"
#include "cli/interruption.hpp"
#include "cli/options.hpp"
#include "cli/progress_line.hpp"
#include "cli/report.hpp"
#include "cli/wording.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/solve_all.hpp"
#include "gridproof/scene/svg.hpp"

namespace gridproof::cli {
namespace {

/// A larger pack is shown as a table only.
constexpr std::size_t kMostPictures = 12;
constexpr std::size_t kMostCards = 500;

Solver solver_named(const std::string& name) {
  if (name == "tuned") return Solver::tuned;
  if (name == "portable") return Solver::portable;
  if (name != "generic") reject(name, "tuned, portable or generic");
  return Solver::generic;
}

int exit_code_for(const Solution& solution, bool takes_any) {
  if (solution.verdict == Verdict::unsolvable) return exit_code::kNo;
  const bool settled = solution.verdict == Verdict::optimal ||
                       (solution.verdict == Verdict::solved && (takes_any || solution.board));
  return settled ? exit_code::kOk : exit_code::kUndecided;
}

class Solve final : public Command {
 public:
  void declare(Syntax& syntax) override {
    syntax.positionals = {{.name = "FILE",
                           .help = "Levels, or - for standard input",
                           .set = append_to(files_),
                           .repeats = true}};
    levels_.declare(syntax);
    limits_.declare(syntax);
    syntax.options.push_back(seed_option(seed_));
    syntax.options.push_back({"--solver", "NAME", "tuned (default), portable or generic",
                              [this](const std::string& name) { solver_ = solver_named(name); }});
    syntax.options.push_back(
        {"--svg", "FILE", "Also write the solutions as an animated picture", store_in(svg_)});
    syntax.options.push_back({"--write-pack", "FILE",
                              "Write the .vxl pack again, with the better solutions",
                              store_in(new_pack_)});
    syntax.flags = {
        {"--any", "Stop at the first solution, even if it is not the shortest", &takes_any_},
        {"--still", "With --svg: a printable sheet instead", &still_},
        {"--no-solution", "With --svg: the levels alone, to solve on paper", &no_solution_},
        {"--summary", "Print only the table, as for more than 12 levels", &summary_},
        ascii_flag(ascii_),
        json_flag(json_)};
  }

  int run() override {
    check_outputs();
    int code = exit_code::kOk;
    for (const std::string& file : files_) {
      if (Interruption::flag()) return finish(exit_code::worse(code, exit_code::kUndecided));
      if (!json_ && &file != &files_.front()) standard_output() << '\n';
      try {
        code = exit_code::worse(code, solve_file(file));
      } catch (const UsageError& error) {
        print_error(std::string("gridproof: ") + error.what());
        code = exit_code::kBadInput;
      }
    }
    return finish(code);
  }

 private:
  int finish(int code) const {
    if (svg_ && code == exit_code::kBadInput) {
      print_error("gridproof: " + *svg_ + " is not written, as it would be incomplete");
    } else if (svg_) {
      replace_file(*svg_, render_svg(cards_));
    }
    return code;
  }

  void check_outputs() const {
    if (new_pack_ && files_.size() > 1)
      throw UsageError("--write-pack: several files, expected one pack");
    if (new_pack_ == "-")
      throw UsageError("--write-pack: standard output is taken, expected a file's name");
    if (!svg_ && (still_ || no_solution_))
      throw UsageError("--still and --no-solution need --svg FILE");
    for (const std::string& file : files_) {
      if (svg_ && is_same_file(file, *svg_)) {
        throw UsageError("--svg: " + *svg_ + " holds the levels, expected another file");
      }
    }
    if (svg_) check_can_replace(*svg_);
  }

  int solve_file(const std::string& file) {
    std::string original;
    const Selection selection = levels_.load(file, new_pack_ ? &original : nullptr);
    if (!new_pack_) return solve_levels(selection, nullptr);

    // Find out before the work, not after it.
    if (selection.pack.error) return selection.report_mistake();
    const Kind& kind = *selection.pack.kind;
    if (kind.pack_format == nullptr || !kind.resembles(read_text(source_of(original)))) {
      throw UsageError("--write-pack: " + selection.file + " is no .vxl pack, expected one");
    }
    check_can_replace(*new_pack_);
    FoundSolutions found;
    const int code = solve_levels(selection, &found);
    replace_file(*new_pack_,
                 kind.pack_format->with_better_solutions(original, selection.pack.levels, found));
    return code;
  }

  int solve_levels(const Selection& selection, FoundSolutions* found) {
    if (svg_ && cards_.size() + selection.chosen.size() > kMostCards) {
      throw UsageError(
          fmt::format("--svg: too many levels for one picture, expected at most {}: "
                      "choose some with --level",
                      kMostCards));
    }
    Report report(selection, terminal_look(ascii_),
                  summary_ || selection.chosen.size() > kMostPictures);
    int code = exit_code::kOk;
    std::size_t left = selection.chosen.size();
    ProgressLine line;
    PackListener listener;
    listener.on_solution = [&](std::size_t place, const Solution& solution) {
      const std::size_t index = selection.chosen[place];
      line.clear();
      if (json_) {
        api::write_json(selection.subject(index), solution,
                        check_stored_solutions(selection.level(index)), standard_output());
      } else {
        report.add(index, solution);
      }
      standard_output().flush();
      code = exit_code::worse(code, exit_code_for(solution, takes_any_));
      if (svg_) code = exit_code::worse(code, add_card(selection, index, solution));
      if (found != nullptr && has_solution(solution.verdict)) (*found)[index] = solution.moves;
      --left;
    };
    if (ProgressLine::is_wanted()) {
      listener.on_progress = [&](std::size_t place, const Progress& progress) {
        line.show(selection.chosen[place] + 1, progress);
      };
    }

    const Interruption interruption;
    Limits limits = limits_.limits();
    limits.cancelled = &Interruption::flag();
    limits.takes_any = takes_any_;
    solve_all(selection.chosen_levels(), {limits, solver_, {}, seed_}, listener);
    report.finish();
    if (left > 0) {
      print_error("gridproof: interrupted, with " +
                  counted(static_cast<std::int64_t>(left), "level") + " not tried");
      code = exit_code::worse(code, exit_code::kUndecided);
    }
    return exit_code::worse(code, selection.report_mistake());
  }

  int add_card(const Selection& selection, std::size_t index, const Solution& solution) {
    const Level& level = selection.level(index);
    const View view = still_ || no_solution_ ? View::storyboard : View::animation;
    try {
      cards_.push_back({level.name().empty() ? fmt::format("Level {}", index + 1) : level.name(),
                        no_solution_ ? "" : in_words(solution),
                        level.draw(no_solution_ ? Solution() : solution, view),
                        view == View::animation});
      return exit_code::kOk;
    } catch (const SceneTooLarge& error) {
      print_error(
          fmt::format("gridproof: {}: {}", heading_of(selection.subject(index)), error.what()));
      return exit_code::kBadInput;
    }
  }

  std::vector<std::string> files_;
  LevelOptions levels_;
  LimitOptions limits_;
  Solver solver_ = Solver::tuned;
  std::optional<std::string> svg_;
  std::optional<std::string> new_pack_;
  std::string seed_{kDefaultSeed};
  bool takes_any_ = false;
  bool still_ = false;
  bool no_solution_ = false;
  bool summary_ = false;
  bool ascii_ = false;
  bool json_ = false;
  std::vector<Card> cards_;
};

}  // namespace

constinit const CommandEntry kSolve{
    "solve", "Find a shortest solution for each level, or prove that there is none",
    R"(Examples:
  gridproof solve examples/abbott.toml --level 1
  gridproof solve examples/contest/escape.in --time 5 --json
  gridproof solve examples/mayan.toml --svg mayan.svg
  gridproof solve examples/vexed.vxl --write-pack better.vxl

At a limit, or on Ctrl-C, it reports the best solution so far and the proved lower bound.

Exit codes: 0 all solved, 1 a level is unsolvable, 2 bad input, 3 a limit was reached)",
    make_command<Solve>};

}  // namespace gridproof::cli
