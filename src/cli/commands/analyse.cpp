#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

#include "cli/commands/batch.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/app/html_report.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/tools/audit/analysis_words.hpp"

namespace gridproof::cli {
namespace {

constexpr int kLabelWidth = 21;

void print_needs(const std::vector<Need>& needs, TerminalLook look) {
  TextWriter& out = standard_output();
  out << fmt::format("{:{}}{}\n", "Without each element", kLabelWidth, summary_of_needs(needs));
  for (const Need& need : needs) {
    const Tint tint = need.effect == Need::Effect::none ? Tint::yellow : Tint::plain;
    out << "  " << tinted(fmt::format("{:{}}", in_words(need), kLabelWidth - 4), tint, look) << "  "
        << printable(need.element) << '\n';
  }
}

void print_analysis(const api::Subject& subject, const Analysis& analysis, int solutions) {
  const TerminalLook look = terminal_look(false);
  TextWriter& out = standard_output();
  out << heading_of(subject) << '\n'
      << tinted(in_words(analysis.best), tint_of(analysis.best.verdict), look) << '\n';
  print_moves(analysis.best.moves, 2);
  if (const std::string reservation = reservation_about(analysis); !reservation.empty())
    out << tinted(reservation, Tint::yellow, look) << '\n';
  for (const auto& [label, text, moves] : statements_of(analysis)) {
    out << fmt::format("{:{}}{}\n", label, kLabelWidth, text);
    print_moves(moves, kLabelWidth);
  }
  if (solutions > 0) {
    out << fmt::format("{:{}}{}\n", "Different solutions", kLabelWidth,
                       summary_of_solutions(analysis, solutions));
    for (int number = 0; const auto& [moves, score] : analysis.solutions.value) {
      out << fmt::format("  {}. {}\n", ++number, in_words(score));
      print_moves(moves, 5);
    }
  }
  if (analysis.needs) print_needs(*analysis.needs, look);
}

class Analyse final : public Command {
 public:
  void declare(Syntax& syntax) override {
    batch_.declare(syntax);
    syntax.options.push_back({"--solutions", "K", "List up to K solutions that really differ",
                              [this](const std::string& value) {
                                options_.solutions = whole_number(value, 1, kMostListedSolutions);
                              }});
    syntax.options.push_back(
        {"--html", "FILE", "Also write a report, with pictures and charts", store_in(html_)});
    syntax.flags = {{"--needs", "Say what happens to par without each sign, wall, piece or rule",
                     &options_.wants_needs},
                    batch_.strict_flag(),
                    json_flag(json_)};
  }

  int run() override {
    batch_.check_output("--html", html_);
    options_.wants_fatal_spots = html_.has_value();
    const int code =
        batch_.for_each_file([&](const std::string& file) { return analyse_file(file); });
    if (html_ && code == exit_code::kBadInput) {
      print_error("gridproof: " + *html_ + " is not written, as it would be incomplete");
    } else if (html_) {
      replace_file(*html_, report_.page());
    }
    return code;
  }

 private:
  int analyse_file(const std::string& file) {
    const Selection selection = batch_.load(file);
    const auto job = [&](std::size_t index, const Limits& limits) -> std::function<int()> {
      AnalysisOptions options = options_;
      options.limits = limits;
      return [&, index, analysis = analyse(selection.level(index), options)] {
        return tell(selection, index, analysis);
      };
    };
    const int code = batch_.for_each_level(selection, job);
    return exit_code::worse(code, batch_.report_mistakes(selection));
  }

  int tell(const Selection& selection, std::size_t index, const Analysis& analysis) {
    if (json_) {
      api::write_json(selection.subject(index), analysis, standard_output());
    } else {
      if (std::exchange(has_printed_, true)) standard_output() << '\n';
      print_analysis(selection.subject(index), analysis, options_.solutions);
    }
    if (html_)
      report_.add(selection.subject(index), selection.level(index), analysis, options_.solutions);
    if (analysis.best.verdict == Verdict::unsolvable) return exit_code::kNo;
    return analysis.is_settled() ? exit_code::kOk : exit_code::kUndecided;
  }

  Batch batch_;
  AnalysisOptions options_;
  std::optional<std::string> html_;
  app::HtmlReport report_;
  bool json_ = false;
  bool has_printed_ = false;
};

}  // namespace

constinit const CommandEntry kAnalyse{"analyse",
                                      "Count each level's solutions, positions and dead ends",
                                      R"(Examples:
  gridproof analyse examples/vault.txt --level 2 --solutions 3 --needs
  gridproof analyse examples/vexed.vxl --html report.html

If the positions do not fit the limits, each figure says whether it is a bound or unknown.

Exit codes: 0 complete, 1 a level is unsolvable, 2 bad input, 3 incomplete)",
                                      make_command<Analyse>};

}  // namespace gridproof::cli
