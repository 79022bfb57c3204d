#include "gridproof/app/check.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>

#include "cli/commands/batch.hpp"
#include "cli/os/files.hpp"
#include "cli/os/interruption.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/solve_report.hpp"
#include "cli/terminal/wording.hpp"
#include "gridproof/app/divergence.hpp"
#include "gridproof/app/junit_report.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/tools/audit/needed_rules.hpp"

namespace gridproof::cli {
namespace {

constexpr std::string_view kBaselineEnding = ".baseline.json";

std::optional<std::string> text_if_there(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::exists(path, error) && !error) return std::nullopt;
  return InputFile(path).text();
}

class Check final : public Command {
 public:
  void declare(Syntax& syntax) override {
    batch_.declare(syntax);
    syntax.positionals.front().help = "Levels, each file beside its FILE.baseline.json";
    syntax.options.push_back({"--junit", "FILE",
                              "Also write the results as JUnit XML, for a CI system",
                              store_in(junit_)});
    syntax.options.push_back({"--solution", "\"M M ...\"",
                              "With --update and --level: store your own solution",
                              [this](const std::string& moves) { solution_ = words_of(moves); }});
    syntax.options.push_back({.name = "--must-use",
                              .value_name = "LINE|none",
                              .help = "With --update and --level: from now on, fail if the level "
                                      "can be won without the rule on this line; may be repeated",
                              .set = [this](const std::string& line) { take_needed_rule(line); },
                              .repeats = true});
    syntax.options.push_back({"--svg", "FILE",
                              "Also draw the old and new solution of each level that changed",
                              store_in(svg_)});
    syntax.flags = {{"--update", "Store the results as the new baseline", &updates_},
                    batch_.strict_flag(),
                    ascii_flag(ascii_),
                    json_flag(json_)};
  }

  int run() override {
    drop_baselines_from(batch_.files());
    const bool may_store = updates_ && batch_.names_a_level() && batch_.files().size() == 1;
    if (solution_ && !may_store)
      throw UsageError("--solution needs --update, one file and --level L");
    if (changes_needed_rules() && !may_store)
      throw UsageError("--must-use needs --update, one file and --level L");
    batch_.check_output("--svg", svg_);
    batch_.check_output("--junit", junit_);
    for (const auto& [option, path] : {std::pair("--junit", junit_), std::pair("--svg", svg_)}) {
      if (path && path->ends_with(kBaselineEnding))
        throw UsageError(
            fmt::format("{}: {} is the name of a baseline, expected another", option, *path));
    }
    const int code = batch_.for_each_file([&](const std::string& file) {
      try {
        return check_file(file);
      } catch (const UsageError& error) {
        report_.add_error(file, error.what());
        throw;
      }
    });
    if (junit_) replace_file(*junit_, report_.document());
    if (svg_) replace_file(*svg_, render_svg(cards_));
    if (svg_ && cards_.empty())
      print_error("gridproof: note: no solution has changed, so the picture is empty");
    return code;
  }

 private:
  struct Counts {
    int levels = 0;
    int changed = 0;
    int unconfirmed = 0;
    int unguarded = 0;  // of the changed levels, those that fail a --must-use
  };

  void take_needed_rule(const std::string& line) {
    if (same_word(line, "none")) {
      forgets_rules_ = true;
    } else {
      needed_rules_.push_back(whole_number(line, 1, INT32_MAX));
    }
  }

  bool changes_needed_rules() const { return forgets_rules_ || !needed_rules_.empty(); }

  /// A pattern such as `levels/*` also matches the baselines, which hold no levels.
  static void drop_baselines_from(std::vector<std::string>& files) {
    std::set<std::string> baselines;
    for (const std::string& file : files) baselines.insert(file + std::string(kBaselineEnding));
    std::erase_if(files, [&](const std::string& file) { return baselines.contains(file); });
  }

  int check_file(const std::string& file) {
    if (file == "-") throw UsageError("standard input has no baseline, expected a file's name");
    const Selection selection = batch_.load(file);
    report_.add_warnings(file, selection.pack.remarks);
    if (const auto obstacle = obstacle_to_check(selection)) {
      give_up(file, *obstacle);
      return selection.pack.error ? exit_code::kBadInput : exit_code::kUndecided;
    }
    const int file_code = batch_.report_mistakes(selection);
    const bool has_bad_levels = !selection.mistaken.empty();
    if (file_code != exit_code::kOk)
      report_.add_error(
          file, has_bad_levels ? "a level has a mistake" : "--strict does not allow warnings");
    if (file_code != exit_code::kOk && updates_ && !has_bad_levels) return file_code;
    const bool reports_removed = batch_.shard().number == 1 && !batch_.names_a_level();
    if (selection.chosen.empty() && !reports_removed) return file_code;

    const std::string path = file + std::string(kBaselineEnding);
    try {
      return exit_code::worse(compare(selection, path, reports_removed), file_code);
    } catch (const InputError& damage) {
      return give_up(
          file, damage.located_in(path) +
                    "; it is left as it is. To start afresh, delete it and run check --update");
    }
  }

  int compare(const Selection& selection, const std::string& path, bool reports_removed) {
    const std::optional<std::string> baseline = [&] {
      // A baseline that is a link is written in place, and must not be read half written.
      const FolderLock lock(path);
      return text_if_there(path);
    }();
    if (!baseline && !updates_)
      return give_up(selection.name,
                     path + ": there is no baseline yet; check --update writes one");
    app::BaselineCheck check(selection, baseline);
    if (updates_) check_can_replace(path);
    for (const std::size_t index : selection.chosen) {
      if (forgets_rules_) check.require_no_rules(index);
      if (!needed_rules_.empty()) check.require_rules(index, needed_rules_);
    }

    std::optional<OfferedSolution> own;
    if (solution_ && selection.chosen.size() != 1)
      throw UsageError("--solution is for one level, expected --level to choose just one");
    if (solution_) own = check.offer(selection.chosen.front(), *solution_);
    if (own && own->refusal) return report_refusal(*own->refusal);

    counts_ = {};
    std::map<std::size_t, CheckResult> results;
    const auto job = [&](std::size_t index, const Limits& limits) -> std::function<int()> {
      return [&, index,
              result = own ? check.check_own(index, *own, limits) : check.check(index, limits)] {
        results[index] = result;
        ++counts_.levels;
        const int own_code =
            tell(selection.subject(index), selection.subject(index).title(), result);
        draw(selection, index, result);
        return own_code;
      };
    };
    int code = batch_.for_each_level(selection, job);
    for (const auto& [subject, title, result] : check.removed()) {
      if (reports_removed) code = exit_code::worse(code, tell(subject, title, result));
    }
    if (updates_) return update(selection, path, results, reports_removed);
    print_summary(selection.name);
    return code;
  }

  int give_up(const std::string& file, const std::string& message) {
    print_error(message);
    report_.add_error(file, message);
    return exit_code::kBadInput;
  }

  int tell(const api::Subject& subject, const std::string& title, const CheckResult& result) {
    report_.add(subject.file, title, result, subject.line);
    if (json_) {
      api::write_json(subject, result, standard_output());
    } else {
      for (const Finding& finding : result.findings) {
        const bool stands = !updates_ || is_about_needed_rule(finding);
        const Tint tint =
            finding.weight == Finding::Weight::change && stands ? Tint::red : Tint::plain;
        standard_output() << fmt::format(
            "{}: {}\n", place_of(subject, title),
            tinted(printable(finding.message), tint, terminal_look(false)));
        if (stands || solution_) print_moves(finding.moves, 2);
      }
    }
    counts_.unconfirmed += result.is_unconfirmed() ? 1 : 0;
    counts_.unguarded += result.has_type("rule_avoided") || result.has_type("rule_gone") ? 1 : 0;
    if (!result.has(Finding::Weight::change))
      return result.has(Finding::Weight::doubt) ? exit_code::kUndecided : exit_code::kOk;
    ++counts_.changed;
    return exit_code::kNo;
  }

  void draw(const Selection& selection, std::size_t index, const CheckResult& result) {
    // After a change to the rules, many levels may differ. Their pictures would bury the list.
    constexpr int kMostInTerminal = 2;
    constexpr std::size_t kMostCards = 200;
    const Level& level = selection.level(index);
    const std::string title = selection.subject(index).title();
    if (svg_ && cards_.size() < kMostCards)
      std::ranges::move(app::draw_divergence(level, title, result, View::storyboard),
                        std::back_inserter(cards_));
    if (json_ || updates_ || counts_.changed > kMostInTerminal) return;
    for (const Card& card : app::draw_divergence(level, title, result, View::summary)) {
      if (const auto picture = picture_of(card.scene, terminal_look(ascii_)))
        standard_output() << "  " << card.subtitle << ":\n" << *picture << '\n';
    }
  }

  void print_summary(const std::string& file) const {
    if (json_) return;
    standard_output() << fmt::format(
        "{}: {} checked, {} changed{}{}\n", printable(file), counted(counts_.levels, "level"),
        counts_.changed == 0 ? "none" : std::to_string(counts_.changed),
        counts_.unconfirmed == 0 ? "" : fmt::format(", {} unconfirmed", counts_.unconfirmed),
        counts_.changed == counts_.unguarded ? "" : "; if that is intended, run check --update");
    advise_on_rules();
  }

  void advise_on_rules() const {
    if (counts_.unguarded == 0 || json_) return;
    standard_output() << "A rule that a level must use is checked until check --update --level L "
                         "--must-use none drops it\n";
  }

  int update(const Selection& selection, const std::string& path,
             const std::map<std::size_t, CheckResult>& results, bool drops_removed) const {
    if (Interruption::flag()) {
      print_error("gridproof: interrupted, so " + path + " is left as it was");
      return exit_code::kUndecided;
    }
    // The baseline is read again under a lock, so that shards can update it side by side.
    const FolderLock lock(path);
    const auto [text, kept] =
        app::BaselineCheck(selection, text_if_there(path)).updated(results, drops_removed);
    replace_file(path, text);
    if (!json_) {
      standard_output() << fmt::format(
          "{}: {} stored{}\n", printable(path), counted(std::ssize(results), "level"),
          kept == 0 ? "" : fmt::format("; for {}, the earlier and stronger result is kept", kept));
    }
    advise_on_rules();
    return counts_.unguarded == 0 ? exit_code::kOk : exit_code::kNo;
  }

  Batch batch_;
  std::optional<std::string> junit_;
  std::optional<MoveList> solution_;
  std::optional<std::string> svg_;
  std::vector<int> needed_rules_;
  bool forgets_rules_ = false;
  std::vector<Card> cards_;
  app::JunitReport report_;
  Counts counts_;
  bool updates_ = false;
  bool ascii_ = false;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kCheck{
    "check", "Say what has changed in each level since its baseline was stored",
    R"(Examples:
  gridproof check game.txt --update    # writes game.txt.baseline.json: commit it
  gridproof check game.txt --junit results.xml
  gridproof check game.txt --update --level 12 --solution "R R U L D"
  gridproof check game.txt --update --level 2 --must-use 98

Exit codes: 0 nothing changed, or stored; 1 something changed; 2 bad input, or no usable baseline;
3 what the baseline has as proved could not be proved within the limits)",
    make_command<Check>};

}  // namespace gridproof::cli
