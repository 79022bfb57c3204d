#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "cli/commands/options.hpp"
#include "cli/os/interruption.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress_line.hpp"
#include "gridproof/app/convert.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/model/draft.hpp"

namespace gridproof::cli {
namespace {

Size parse_dimensions(const std::string& text) {
  const std::optional<Size> size = parse_board_size(text);
  if (!size) reject(text, "a width and a height, such as 10x8");
  return *size;
}

class Generate final : public Command {
 public:
  void declare(Syntax& syntax) override {
    constexpr int kMostLevels = 100'000;
    syntax.positionals = {
        kind_positional(kind_, [](const Kind& kind) { return kind.generator != nullptr; })};
    syntax.options = {
        {"--size", "WxH", "Width and height, in cells",
         [this](const std::string& value) { request_.size = parse_dimensions(value); }},
        {"--length", "A..B", "Par: a range, a number, or A.. for at least A",
         [this](const std::string& value) { request_.length = parse_length(value); }},
        {"--count", "N", "How many levels (default 1)",
         [this](const std::string& value) {
           request_.count = whole_number(value, 1, kMostLevels);
         }},
        {"--seed", "TEXT", "The same seed gives the same levels (default 0)", store_in(seed_)},
        format_option(request_.is_for_contest),
        output_option(output_),
        shard_option(request_.shard)};
    limits_.declare(syntax, "Wall time for all the levels (default 60)");
    declare_own_options(syntax);
    syntax.flags.insert(
        syntax.flags.begin(),
        {{"--unique", "Only one shortest solution", &request_.is_unique},
         {"--no-dead-ends", "The player can never get stuck", &request_.has_no_dead_ends},
         {"--unsolvable", "Proved to have no solution", &request_.is_unsolvable},
         {"--hardest", "The longest par that can be found within --time", &request_.is_hardest},
         json_flag(json_)});
  }

  int run() override {
    if (output_ == "-") output_.reset();
    if (output_) check_can_replace(*output_);
    request_.seed = digest_of(seed_);
    for (const auto& [name, option] : own_options_) {
      if (option.is_set) request_.options[name] = "true";
    }

    const Interruption interruption;
    const Generation generation = make();
    print(generation.levels);
    if (const auto untidy = std::ranges::count(generation.levels, false, &GeneratedLevel::is_tidy);
        untidy > 0)
      print_error("gridproof: note: time ran out before all useless elements were taken out of " +
                  counted(untidy, "level"));
    if (std::ssize(generation.levels) == generation.wanted) return exit_code::kOk;
    print_error("gridproof: " + shortfall_in_words(generation));
    if (generation.nearest_miss) {
      print_error("gridproof: the nearest miss has " + generation.nearest_in_words + ':');
      for_each_line(app::convert(*kind_, std::array{generation.nearest_miss.get()}, false).text,
                    print_error);
    }
    return exit_code::kUndecided;
  }

 private:
  struct OwnOption {
    const char* value_name = nullptr;
    std::string help;
    bool is_set = false;
  };

  /// Declares the options of every kind, so that one given to the wrong kind is refused with a
  /// reason.
  void declare_own_options(Syntax& syntax) {
    for (const Kind* kind : all_kinds()) {
      if (kind->generator == nullptr) continue;
      for (const GeneratorOption& option : kind->generator->options) {
        OwnOption& own = own_options_[option.name];
        own.value_name = option.value_name;
        own.help += fmt::format("{}{}: {}", own.help.empty() ? "" : "\n", kind->name, option.help);
      }
    }
    for (auto& [name, own] : own_options_) {
      if (own.value_name == nullptr) {
        syntax.flags.push_back({name.c_str(), own.help.c_str(), &own.is_set});
      } else {
        syntax.options.push_back(
            {name.c_str(), own.value_name, own.help.c_str(),
             [this, key = name](const std::string& value) { request_.options[key] = value; }});
      }
    }
  }

  Generation make() const {
    Limits limits = limits_.limits();
    limits.cancelled = &Interruption::flag();
    ProgressLine line;
    const auto show = [&](int done, int wanted, std::int64_t drafts, Seconds elapsed) {
      if (elapsed < Seconds(1)) return;
      line.show(fmt::format("{} of {} made, {} tried, {:.0f} s", done, counted(wanted, "level"),
                            counted(drafts, "draft"), elapsed.count()));
    };
    return generate(*kind_, request_, limits,
                    ProgressLine::is_wanted() ? show : GenerationListener());
  }

  void print(std::span<const GeneratedLevel> levels) const {
    for (std::size_t index = 0; json_ && index < levels.size(); ++index) {
      api::write_json({{}, kind_->name, index + 1, levels[index].level->name()}, levels[index],
                      app::text_of(*kind_, levels.subspan(index, 1), request_), standard_output());
    }
    if (levels.empty() || (json_ && !output_)) return;
    const std::string text = app::text_of(*kind_, levels, request_);
    if (output_) return replace_file(*output_, text);
    print_verbatim(text);
  }

  const Kind* kind_ = nullptr;
  LevelRequest request_;
  std::string seed_{kDefaultSeed};
  std::map<std::string, OwnOption> own_options_;
  LimitOptions limits_;
  std::optional<std::string> output_;
  bool json_ = false;
};

}  // namespace

constinit const CommandEntry kGenerate{"generate",
                                       "Make new levels, each proved to be as you asked",
                                       R"(Examples:
  gridproof generate abbott --size 7x7 --length 60..80 --unique --count 20 -o mazes.toml
  gridproof generate mayan --blocks 18.. --length 5 --format contest

Exit codes: 0 all made, 2 a bad or impossible request, 3 not all made in time (the rest are printed))",
                                       make_command<Generate>};

}  // namespace gridproof::cli
