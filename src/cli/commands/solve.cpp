#include "gridproof/app/solve.hpp"

#include <fmt/format.h>

#include "cli/commands/batch.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/solve_report.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/app/convert.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

/// A larger pack is shown as a table only.
constexpr std::size_t kMostPictures = 12;
constexpr std::size_t kMostCards = 500;

/// The member of an enumeration whose names are listed in its order.
template <class Value>
Value named(const std::string& name, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) reject(name, listed({names.begin(), names.end()}, "or"));
  return static_cast<Value>(found - names.begin());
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
    batch_.declare(syntax);
    syntax.options.push_back(
        {"--after", "\"M M ...\"", "Solve on from where these moves lead",
         [this](const std::string& moves) { request_.after = words_of(moves); }});
    syntax.options.push_back(
        {"--improve", "\"M M ...\"", "Start from this solution, and look for a shorter one",
         [this](const std::string& moves) { request_.known = words_of(moves); }});
    syntax.options.push_back(rule_option(
        "--avoid-rule",
        "A solution in which the PuzzleScript rule on this line never fires; may be repeated",
        request_.avoided_rules));
    syntax.options.push_back(seed_option(request_.seed));
    syntax.options.push_back(
        {"--solver", "tuned|portable|generic", "Which solver to use (default: tuned)",
         [this](const std::string& name) { request_.solver = named<Solver>(name, kSolverNames); }});
    syntax.options.push_back(
        {"--metric", "moves|pushes", "What a Sokoban solution has the fewest of (default: moves)",
         [this](const std::string& name) { request_.metric = named<Metric>(name, kMetricNames); }});
    syntax.options.push_back(
        {"--svg", "FILE", "Also write the solutions as an animated picture", store_in(svg_)});
    syntax.options.push_back({"--write-pack", "FILE",
                              "Write the Vexed or Sokoban pack again, with the better solutions",
                              store_in(new_pack_)});
    syntax.flags = {
        {"--any", "Stop soon after the first solution, even if it is not the shortest",
         &request_.takes_any},
        {"--nearest-miss", "With --json: the moves that come nearest, for a level with no solution",
         &request_.wants_nearest_miss},
        {"--still", "With --svg: a printable sheet instead", &still_},
        {"--no-solution", "With --svg: the levels alone, to solve on paper", &no_solution_},
        {"--summary", "Print only the table, as for more than 12 levels", &summary_},
        batch_.strict_flag(),
        ascii_flag(ascii_),
        json_flag(json_)};
  }

  int run() override {
    check_outputs();
    return finish(batch_.for_each_file([&](const std::string& file) { return solve_file(file); }));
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

  void check_outputs() {
    if (new_pack_ && batch_.files().size() > 1)
      throw UsageError("--write-pack: several files, expected one pack");
    if (new_pack_ == "-")
      throw UsageError("--write-pack: standard output is taken, expected a file's name");
    if (new_pack_ && request_.after)
      throw UsageError("--write-pack needs whole solutions, not --after");
    if (!svg_ && (still_ || no_solution_))
      throw UsageError("--still and --no-solution need --svg FILE");
    batch_.check_output("--svg", svg_);
  }

  int solve_file(const std::string& file) {
    std::string original;
    Selection selection = batch_.load(file, new_pack_ ? &original : nullptr);
    if ((request_.after || request_.known) && !batch_.names_a_level()) selection.keep_first();
    if (!new_pack_) return solve_levels(selection, nullptr);

    // Whatever would stop the pack from being written is checked before the searches.
    if (selection.pack.error) return selection.report_mistake();
    if (!stores_solutions(selection))
      throw UsageError("--write-pack: " + selection.name +
                       " is no .vxl pack and no Sokoban pack in plain text, expected one");
    check_can_replace(*new_pack_);
    FoundSolutions found;
    const int code = solve_levels(selection, &found);
    replace_file(*new_pack_, with_better_solutions(selection, original, found));
    return code;
  }

  int solve_levels(const Selection& selection, FoundSolutions* found) {
    if (svg_ && cards_.size() + selection.chosen.size() > kMostCards) {
      throw UsageError(
          fmt::format("--svg: too many levels for one picture, expected at most {}: "
                      "choose some with --level",
                      kMostCards));
    }
    if (!json_ && !selection.chosen.empty() && std::exchange(has_printed_, true))
      standard_output() << '\n';
    const bool only_table = summary_ || selection.chosen.size() > kMostPictures;
    app::SolveRequest request = request_;
    request.wants_nearest_miss |= (!json_ && !only_table) || (svg_ && !no_solution_);
    Report report(selection, terminal_look(ascii_), only_table,
                  request_.after && !request_.after->empty());
    const auto solve = [&](std::size_t index, const Limits& limits) -> std::function<int()> {
      return [&, index, result = app::solve(selection, index, request, limits)] {
        if (result.refusal) return report_refusal(*result.refusal);
        const Solution& solution = result.solution;
        if (json_) {
          api::write_json(selection.subject(index), solution, result.stored, standard_output(),
                          result.nearest_miss);
        } else {
          report.add(index, result);
        }
        if (found != nullptr && has_solution(solution.verdict)) (*found)[index] = solution.moves;
        return exit_code::worse(exit_code_for(solution, request_.takes_any),
                                svg_ ? add_card(selection, index, result) : exit_code::kOk);
      };
    };
    const int code = batch_.for_each_level(selection, solve);
    report.finish();
    return exit_code::worse(code, batch_.report_mistakes(selection));
  }

  int add_card(const Selection& selection, std::size_t index, const app::SolveResult& result) {
    try {
      cards_.push_back(
          no_solution_
              ? card_of(selection, index, {}, "", View::storyboard)
              : card_of(selection, index, result.from_the_start(),
                        in_words(result.solution) +
                            (result.nearest_miss.empty() ? "" : "; the nearest miss is shown"),
                        still_ ? View::storyboard : View::animation));
      return exit_code::kOk;
    } catch (const SceneTooLarge& error) {
      print_error(
          fmt::format("gridproof: {}: {}", heading_of(selection.subject(index)), error.what()));
      return exit_code::kBadInput;
    }
  }

  Batch batch_;
  app::SolveRequest request_;
  std::optional<std::string> svg_;
  std::optional<std::string> new_pack_;
  bool still_ = false;
  bool no_solution_ = false;
  bool summary_ = false;
  bool ascii_ = false;
  bool json_ = false;
  bool has_printed_ = false;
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
  gridproof solve examples/sokoban.xsb --metric pushes
  gridproof solve examples/vault.txt --level 1 --after "R R"
  gridproof solve examples/vault.txt --level 2 --improve "D U R R R U U R R R R R"

At a limit, or on Ctrl-C, it reports the best solution so far and the proved lower bound.

Exit codes: 0 all solved, 1 a level is unsolvable, 2 bad input, 3 a limit was reached)",
    make_command<Solve>};

}  // namespace gridproof::cli
