#include "gridproof/puzzle/audit/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "cli/baseline_store.hpp"
#include "cli/batch.hpp"
#include "cli/console.hpp"
#include "cli/interruption.hpp"
#include "cli/junit.hpp"
#include "cli/output_file.hpp"
#include "cli/wording.hpp"
#include "gridproof/api/audit_json.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

class Check final : public Command {
 public:
  void declare(Syntax& syntax) override {
    batch_.declare(syntax);
    syntax.positionals.front().help = "Levels, each file beside its FILE.baseline.json";
    syntax.options.push_back({"--junit", "FILE",
                              "Also write the results as JUnit XML, for a CI system",
                              store_in(junit_)});
    syntax.flags = {{"--update", "Store the results as the new baseline", &updates_},
                    batch_.strict_flag(),
                    json_flag(json_)};
  }

  int run() override {
    drop_baselines_from(batch_.files());
    batch_.check_output("--junit", junit_);
    if (junit_ && junit_->ends_with(kBaselineEnding))
      throw UsageError("--junit: " + *junit_ + " is the name of a baseline, expected another");
    const int code = batch_.for_each_file([&](const std::string& file) {
      try {
        return check_file(file);
      } catch (const UsageError& error) {
        report_.add_error(file, error.what());
        throw;
      }
    });
    if (junit_) replace_file(*junit_, report_.document());
    return code;
  }

 private:
  struct Counts {
    int levels = 0;
    int changed = 0;
    int unconfirmed = 0;
  };

  /// `check levels/*` names them too.
  static void drop_baselines_from(std::vector<std::string>& files) {
    std::set<std::string> baselines;
    for (const std::string& file : files) baselines.insert(file + std::string(kBaselineEnding));
    std::erase_if(files, [&](const std::string& file) { return baselines.contains(file); });
  }

  int check_file(const std::string& file) {
    if (file == "-") throw UsageError("standard input has no baseline, expected a file's name");
    const Selection selection = batch_.load(file);
    report_.add_warnings(file, selection.pack.remarks);
    // The levels beyond a mistake would all seem to be removed.
    if (const auto& mistake = selection.pack.error) return give_up(file, mistake->located_in(file));
    // Without their rules, they would all seem to have changed.
    if (const auto limit = selection.pack.limit) {
      give_up(file, fmt::format("{}: not checked, as {} while its rules were compiled", file,
                                LimitReached(*limit).what()));
      return exit_code::kUndecided;
    }
    const int file_code = batch_.report_mistakes(selection);
    if (file_code != exit_code::kOk) report_.add_error(file, "--strict does not allow warnings");
    if (file_code != exit_code::kOk && updates_) return file_code;
    const bool minds_orphans = batch_.shard().number == 1 && !batch_.names_a_level();
    if (selection.chosen.empty() && !minds_orphans) return file_code;

    BaselineStore store(file, selection.pack);
    if (const auto& fault = store.fault(); fault && !(updates_ && store.is_missing()))
      return give_up(file, *fault);
    if (updates_) check_can_replace(store.path());

    counts_ = {};
    std::map<std::size_t, Checkup> fresh;
    const auto job = [&](std::size_t index, const Limits& limits) -> std::function<int()> {
      return [&, index,
              checkup = check_level(selection.level(index), store.record_for(index), limits)] {
        fresh[index] = checkup;
        ++counts_.levels;
        return tell(selection.subject(index), title_of(selection.subject(index)), checkup);
      };
    };
    int code = batch_.for_each_level(selection, job);
    if (minds_orphans) code = exit_code::worse(code, tell_of_orphans(selection, store));
    if (updates_) return update(store, fresh, minds_orphans);
    print_summary(file);
    return exit_code::worse(code, file_code);
  }

  int give_up(const std::string& file, const std::string& message) {
    print_error(message);
    report_.add_error(file, message);
    return exit_code::kBadInput;
  }

  int tell_of_orphans(const Selection& selection, const BaselineStore& store) {
    int code = exit_code::kOk;
    for (const auto& [index, record] : store.orphans()) {
      const api::Subject former{selection.file, selection.pack.kind->name, index + 1, record.name};
      code = tell({former.file, former.kind, 0, former.name, selection.pack.remarks},
                  "former " + title_of(former), checkup_for_removed(record));
    }
    return code;
  }

  int tell(const api::Subject& subject, const std::string& title, const Checkup& checkup) {
    report_.add(subject.file, title, checkup);
    if (json_) {
      api::write_json(subject, checkup, standard_output());
    } else {
      for (const Finding& finding : checkup.findings) {
        const Tint tint =
            finding.weight == Finding::Weight::change && !updates_ ? Tint::red : Tint::plain;
        standard_output() << fmt::format(
            "{}, {}: {}\n", printable(subject.file), title,
            tinted(printable(finding.message), tint, terminal_look(false)));
        if (!updates_) print_moves(finding.moves, 2);
      }
    }
    counts_.unconfirmed += checkup.has_type("unconfirmed") ? 1 : 0;
    if (!checkup.has(Finding::Weight::change))
      return checkup.has(Finding::Weight::doubt) ? exit_code::kUndecided : exit_code::kOk;
    ++counts_.changed;
    return exit_code::kNo;
  }

  void print_summary(const std::string& file) const {
    if (json_) return;
    standard_output() << fmt::format(
        "{}: {} checked, {} changed{}{}\n", printable(file), counted(counts_.levels, "level"),
        counts_.changed == 0 ? "none" : std::to_string(counts_.changed),
        counts_.unconfirmed == 0 ? "" : fmt::format(", {} unconfirmed", counts_.unconfirmed),
        counts_.changed == 0 ? "" : "; if that is intended, run check --update");
  }

  int update(BaselineStore& store, const std::map<std::size_t, Checkup>& fresh,
             bool drops_orphans) const {
    if (Interruption::flag()) {
      print_error("gridproof: interrupted, so " + store.path() + " is left as it was");
      return exit_code::kUndecided;
    }
    const int kept = store.update(fresh, drops_orphans);
    if (!json_) {
      standard_output() << fmt::format(
          "{}: {} stored{}\n", printable(store.path()), counted(std::ssize(fresh), "level"),
          kept == 0 ? "" : fmt::format("; for {}, the earlier and stronger result is kept", kept));
    }
    return exit_code::kOk;
  }

  Batch batch_;
  std::optional<std::string> junit_;
  JunitReport report_;
  Counts counts_;
  bool updates_ = false;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kCheck{
    "check", "Say what has changed in each level since its baseline was stored",
    R"(Examples:
  gridproof check game.txt --update    # writes game.txt.baseline.json: commit it
  gridproof check game.txt --junit results.xml

Exit codes: 0 nothing changed, or stored; 1 something changed; 2 bad input, or no usable baseline;
3 what the baseline has as proved could not be proved within the limits)",
    make_command<Check>};

}  // namespace gridproof::cli
