#include "gridproof/app/vary.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>
#include <string>

#include "cli/commands/options.hpp"
#include "cli/os/files.hpp"
#include "cli/os/interruption.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress_line.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::cli {
namespace {

class Vary final : public Command {
 public:
  void declare(Syntax& syntax) override {
    constexpr int kMostLevels = 100;
    syntax.positionals = {{"FILE", "Levels, or - for standard input", store_in(file_)}};
    levels_.declare(syntax);
    const std::vector<Syntax::Option> own{
        {"--count", "N", "How many variations (default: up to 5)",
         [this](const std::string& value) { count_ = whole_number(value, 1, kMostLevels); }},
        {"--length", "A..B", "Par: a range, a number, or A.. for at least A",
         [this](const std::string& value) { request_.length = parse_length(value); }},
        {.name = "--lock",
         .value_name = "ROW,COL[..ROW,COL]",
         .help = "Leave this cell or rectangle as it is; may be repeated",
         .set = [this](const std::string& value) { lock(value); },
         .repeats = true},
        {.name = "--only",
         .value_name = "NAME,...",
         .help = "Change only these objects, such as wall,crate",
         .set = [this](const std::string& value) { allow(value); },
         .repeats = true},
        rule_option("--must-use",
                    "No solution can do without the rule on this line; may be repeated",
                    request_.needed_rules),
        {"--changes", "FILE", "Change a PuzzleScript level by the rules in this file",
         store_in(changes_)},
        {"--seed", "TEXT", "With --states, the same seed gives the same levels (default 0)",
         store_in(seed_)},
        {"-o,--output", "FILE", "Keep the best so far in this file, instead of printing them",
         store_in(output_)}};
    syntax.options.insert(syntax.options.end(), own.begin(), own.end());
    limits_.declare(syntax, "Wall time for the whole search (default 60)");
    limits_.declare_states(syntax);
    syntax.flags = {
        {"--unique", "Only one shortest solution", &request_.is_unique},
        {"--tidy", "No useless object, not even one that the level has already", &request_.is_tidy},
        {"--once", "Make each change to the level itself, not to the best so far",
         &request_.changes_once},
        {"--follow", "With --json: print each level when it is found, not the best at the end",
         &follows_},
        json_flag(json_)};
  }

  int run() override {
    check_arguments();
    std::string bytes;
    Selection selection = levels_.load(file_, &bytes, limits_.limits());
    if (!levels_.names_a_level()) selection.keep_first();
    if (selection.chosen.empty()) return selection.report_mistake();
    if (selection.chosen.size() > 1) throw UsageError("--level: several levels, expected one");
    selection.report_mistake();
    request_.count = count_.value_or(app::usual_variation_count(selection));
    request_.seed = digest_of(seed_);
    if (changes_) request_.change_rules = InputFile(*changes_).text();
    try {
      return finish(selection, search(selection));
    } catch (const InputError& mistake) {
      print_error(mistake.located_in(changes_.value_or(selection.name)));
      return exit_code::kBadInput;
    }
  }

 private:
  void lock(const std::string& value) {
    const std::optional<Rectangle> cells = parse_rectangle(value);
    if (!cells)
      reject(value, "a row and a column from 1, such as 2,3, or a rectangle, such as 2,3..4,6");
    request_.locked.push_back(*cells);
  }

  void allow(const std::string& names) {
    for (const std::string_view name : split(names, ','))
      request_.changeable.emplace_back(trim(name));
  }

  void check_arguments() {
    if (follows_ && !json_) throw UsageError("--follow needs --json");
    if (output_ == "-") output_.reset();
    if (output_ && changes_ && is_same_file(*output_, *changes_))
      throw UsageError("--output: " + *output_ + " holds the changes, expected another file");
    check_output("--output", output_, {&file_, 1});
  }

  Variations search(const Selection& selection) {
    const Interruption interruption;
    Limits limits = limits_.limits();
    limits.cancelled = &Interruption::flag();
    ProgressLine line;
    Seconds shown{};
    bool has_untold = false;
    const auto listener = [&](const Variations& found, bool has_news) {
      constexpr Seconds kBetweenReports{0.25};
      has_untold |= has_news;
      if (found.elapsed < shown + kBetweenReports) return;
      shown = found.elapsed;
      if (std::exchange(has_untold, false)) {
        line.clear();
        tell(selection, found);
      }
      if (!ProgressLine::is_wanted()) return;
      line.show(fmt::format("{} tried, {:.0f} s; Ctrl-C keeps what is found",
                            counted(found.candidates, "candidate"), found.elapsed.count()));
    };
    return app::vary(selection, selection.chosen.front(), request_, limits, listener);
  }

  /// Passes on what has been found so far.
  void tell(const Selection& selection, const Variations& found) {
    if (found.levels.empty()) return;
    if (std::exchange(longest_, std::max(longest_, found.levels.front().par)) < longest_) {
      print_error(
          fmt::format("{:5.1f} s  {}", found.elapsed.count(), found.levels.front().level->name()));
    }
    if (output_ && is_regular_or_new(*output_))
      replace_file(*output_, file_of(selection, found.levels).text);
    if (follows_) print_json(selection, found);
  }

  void print_json(const Selection& selection, const Variations& found) {
    for (const VariedLevel& variation : found.levels) {
      if (!printed_.insert(variation.level->outline().board).second) continue;
      api::write_json({{}, selection.pack.kind->name, printed_.size(), variation.level->name()},
                      variation, file_of(selection, {&variation, 1}).text, standard_output());
    }
    standard_output().flush();
  }

  static app::Conversion file_of(const Selection& selection, std::span<const VariedLevel> levels) {
    return app::text_of(selection, selection.chosen.front(), levels);
  }

  int finish(const Selection& selection, const Variations& found) {
    if (json_) print_json(selection, found);
    if (!found.levels.empty() && (output_ || !json_)) {
      const auto [text, notes] = file_of(selection, found.levels);
      for (const std::string& note : notes) print_error("gridproof: note: " + note);
      output_ ? replace_file(*output_, text) : print_verbatim(text);
    }
    print_error(summary_of(found));
    if (std::ssize(found.levels) >= count_.value_or(1)) return exit_code::kOk;
    print_error(fmt::format("gridproof: made {} of {}: {}", found.levels.size(),
                            counted(request_.count, "variation"),
                            LimitReached(found.limit.value_or(Limit::time)).what()));
    return exit_code::kUndecided;
  }

  std::string file_;
  LevelOptions levels_;
  LimitOptions limits_;
  VariationRequest request_;
  std::optional<int> count_;
  std::string seed_{kDefaultSeed};
  std::optional<std::string> changes_;
  std::optional<std::string> output_;
  bool follows_ = false;
  bool json_ = false;
  int longest_ = 0;                // the par that was last told
  std::set<std::string> printed_;  // the boards that were printed as JSON
};

}  // namespace

constinit const CommandEntry kVary{
    "vary", "Change a level at random, and keep the best that are proved",
    R"(Without --level, the file's first level is varied. Its frame always stays.

Examples:
  gridproof vary examples/vault.txt --level 2 --time 10 -o ideas.txt
  gridproof vary examples/vault.txt --must-use 98 --only wall,crate --tidy
  gridproof vary examples/sokoban.xsb --level 2 --length 40..50 --lock 2,2..3,4

Exit codes: 0 all made, 2 bad input, 3 not all made within the limits (the rest are printed))",
    make_command<Vary>};

}  // namespace gridproof::cli
