#include <fmt/format.h>

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/wording.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

Solver solver_named(const std::string& name) {
  if (name == "tuned") return Solver::tuned;
  if (name == "portable") return Solver::portable;
  if (name == "generic") return Solver::generic;
  throw UsageError("unexpected " + quote(name) + ", expected tuned, portable or generic");
}

int exit_code_for(const Solution& solution) {
  if (solution.verdict == Verdict::unsolvable) return exit_code::kNo;
  const bool settled = solution.verdict == Verdict::optimal || solution.board;
  return settled ? exit_code::kOk : exit_code::kUndecided;
}

void print_board(const Grid<std::uint32_t>& board, TextWriter& out) {
  const std::size_t width = std::to_string(board.size().area()).size();
  for (int row = 0; row < board.size().rows; ++row) {
    out << fmt::format("  {:{}}\n", fmt::join(board.row(row), " "), width);
  }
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
    syntax.options.push_back({"--solver", "NAME", "tuned (default), portable or generic",
                              [this](const std::string& name) { solver_ = solver_named(name); }});
    syntax.flags = {json_flag(json_)};
  }

  int run() override {
    int code = exit_code::kOk;
    for (const std::string& file : files_) {
      try {
        code = exit_code::worse(code, solve_all(levels_.load(file)));
      } catch (const UsageError& error) {
        print_error(std::string("gridproof: ") + error.what());
        code = exit_code::kBadInput;
      }
    }
    return code;
  }

 private:
  int solve_all(const Selection& selection) const {
    TextWriter& out = standard_output();
    int code = exit_code::kOk;
    for (const std::size_t index : selection.chosen) {
      const Solution solution = selection.level(index).solve({limits_.limits(), solver_, {}});
      code = exit_code::worse(code, exit_code_for(solution));
      if (json_) {
        api::write_json(selection.subject(index), solution, out);
      } else {
        out << heading_of(selection.subject(index)) << '\n'
            << in_words(solution) << '\n'
            << wrapped(solution.moves);
        if (solution.board) print_board(*solution.board, out);
      }
      out.flush();
    }
    return exit_code::worse(code, selection.report_mistake());
  }

  std::vector<std::string> files_;
  LevelOptions levels_;
  LimitOptions limits_;
  Solver solver_ = Solver::tuned;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kSolve{
    "solve", "Find a shortest solution for each level, or prove that there is none",
    R"(Examples:
  gridproof solve examples/contest/abbott.in
  gridproof solve examples/contest/escape.in --level 2 --time 5 --json

Exit codes: 0 all solved, 1 a level is unsolvable, 2 bad input, 3 a limit was reached)",
    make_command<Solve>};

}  // namespace gridproof::cli
