#include <optional>
#include <string>
#include <utility>

#include "cli/commands/batch.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/analysis_report.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/app/html_report.hpp"

namespace gridproof::cli {
namespace {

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
                    {"--rules", "The same for a game's rules alone, which is quicker",
                     &options_.needs_only_rules},
                    {"--summary", "Print one row for each level", &summary_},
                    batch_.strict_flag(),
                    json_flag(json_)};
  }

  int run() override {
    batch_.check_output("--html", html_);
    options_.wants_fatal_spots = html_.has_value();
    if (options_.wants_needs) options_.needs_only_rules = false;
    options_.wants_needs |= options_.needs_only_rules;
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
    rules_ = {};
    if (summary_ && !json_ && !selection.chosen.empty()) {
      start_paragraph();
      print_summary_head(selection.name, options_.wants_needs);
    }
    const int code = batch_.for_each_level(selection, job);
    if (!json_ && !rules_.rows().empty() && (summary_ || rules_.levels().size() > 1)) {
      start_paragraph();
      print_rule_table(rules_);
    }
    return exit_code::worse(code, batch_.report_mistakes(selection));
  }

  int tell(const Selection& selection, std::size_t index, const Analysis& analysis) {
    if (json_) {
      api::write_json(selection.subject(index), analysis, standard_output());
    } else if (summary_) {
      print_summary_row(selection.subject(index), analysis);
    } else {
      start_paragraph();
      print_analysis(selection.subject(index), analysis, options_.solutions);
    }
    rules_.add(index + 1, analysis);
    if (html_)
      report_.add(selection.subject(index), selection.level(index), analysis, options_.solutions);
    if (analysis.best.verdict == Verdict::unsolvable) return exit_code::kNo;
    return analysis.is_settled() ? exit_code::kOk : exit_code::kUndecided;
  }

  void start_paragraph() {
    if (std::exchange(has_printed_, true)) standard_output() << '\n';
  }

  Batch batch_;
  AnalysisOptions options_;
  std::optional<std::string> html_;
  app::HtmlReport report_;
  RuleTable rules_;  // of the current file
  bool summary_ = false;
  bool json_ = false;
  bool has_printed_ = false;
};

}  // namespace

constinit const CommandEntry kAnalyse{"analyse",
                                      "Count each level's solutions, positions and dead ends",
                                      R"(Examples:
  gridproof analyse examples/vault.txt --level 2 --solutions 3 --needs
  gridproof analyse examples/lantern-keeper.txt --summary --rules
  gridproof analyse examples/vexed.vxl --html report.html

If the positions do not fit the limits, each figure says whether it is a bound or unknown.

Exit codes: 0 complete, 1 a level is unsolvable, 2 bad input, 3 incomplete)",
                                      make_command<Analyse>};

}  // namespace gridproof::cli
