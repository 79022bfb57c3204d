#include "cli/commands/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "cli/os/files.hpp"
#include "cli/os/output_file.hpp"
#include "cli/terminal/console.hpp"
#include "gridproof/base/machine.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/model/level_selection.hpp"

namespace gridproof::cli {
namespace {

/// The positive number that `text` starts with, or 0, and the rest.
std::pair<double, std::string_view> leading_amount(const std::string& text) {
  char* rest = nullptr;
  const double amount = std::strtod(text.c_str(), &rest);
  return {std::isfinite(amount) && amount > 0 ? amount : 0, rest};
}

std::uint64_t parse_size(const std::string& text) {
  constexpr double kLargest = 0x1p62;
  const auto [amount, unit] = leading_amount(text);
  double scale = 1;
  for (const std::string prefix : {"", "K", "M", "G", "T"}) {
    const bool matches =
        same_word(unit, prefix) || same_word(unit, prefix + "B") || same_word(unit, prefix + "iB");
    if (matches && amount * scale >= 1 << 20) {
      return static_cast<std::uint64_t>(std::min(amount * scale, kLargest));
    }
    scale *= 1024;
  }
  reject(text, "a size of at least 1M, such as 512M or 4G");
}

}  // namespace

void reject(const std::string& value, std::string_view expected) {
  throw UsageError(fmt::format("unexpected {}, expected {}", quote(value), expected));
}

void check_output(const char* option, const std::optional<std::string>& path,
                  std::span<const std::string> inputs) {
  if (!path) return;
  if (path == "-")
    throw UsageError(fmt::format("{}: standard output is taken, expected a file's name", option));
  for (const std::string& file : inputs) {
    if (is_same_file(file, *path))
      throw UsageError(
          fmt::format("{}: {} holds the levels, expected another file", option, *path));
  }
  check_can_replace(*path);
}

Seconds parse_seconds(const std::string& text) {
  const auto [seconds, unit] = leading_amount(text);
  if (seconds == 0 || !(unit.empty() || unit == "s")) reject(text, "seconds above 0, such as 2.5");
  return Seconds(seconds);
}

Range parse_length(const std::string& text) {
  const std::optional<Range> range = parse_range(text);
  if (!range) reject(text, "a number of moves or a range, such as 12, 10..20 or 20..");
  return *range;
}

int whole_number(const std::string& value, int min, int max) {
  const std::optional<int> number = parse_int(value);
  if (!number || *number < min || *number > max)
    reject(value, fmt::format("a whole number from {} to {}", min, max));
  return *number;
}

const Kind& kind_named(const std::string& name) {
  if (const Kind* const kind = find_kind(name)) return *kind;
  reject(name, "a kind of puzzle: " + listed(kind_names(), "or"));
}

Syntax::Positional kind_positional(const Kind*& kind, bool (*is_offered)(const Kind&)) {
  return {.name = "KIND",
          .help = listed(kind_names(is_offered), "or"),
          .set = [&kind](const std::string& name) { kind = &kind_named(name); },
          .choices = kind_names(is_offered)};
}

Syntax::Positional contest_kind(const Kind*& kind) {
  Syntax::Positional positional =
      kind_positional(kind, [](const Kind& each) { return each.contest != nullptr; });
  positional.set = [&kind](const std::string& name) {
    kind = &kind_named(name);
    if (kind->contest == nullptr) reject(name, "one of the contest problems");
  };
  return positional;
}

Syntax::Positional level_files(std::vector<std::string>& files) {
  return {.name = "FILE",
          .help = "Levels, or - for standard input",
          .set = append_to(files),
          .repeats = true};
}

Syntax::Option shard_option(Shard& shard) {
  return {"--shard", "I/N", "Take only the I-th of N equal shares of the levels",
          [&shard](const std::string& value) {
            const auto parts = split(value, '/');
            const int number = parse_int(parts.front()).value_or(0);
            const int count = parse_int(parts.back()).value_or(0);
            if (parts.size() != 2 || number < 1 || number > count)
              reject(value, "I/N with I from 1 to N, such as 2/8");
            shard = {static_cast<std::size_t>(number), static_cast<std::size_t>(count)};
          }};
}

Syntax::Option format_option(bool& is_contest) {
  return {
      "--format", "toml|contest",
      "The format to write. For a kind with packs of its own, contest is such a pack (vxl, xsb)",
      [&is_contest](const std::string& name) {
        const auto is_extension = [&](const Kind* kind) {
          return kind->pack_format != nullptr && same_word(name, kind->pack_format->extension);
        };
        is_contest = same_word(name, "contest") || std::ranges::any_of(all_kinds(), is_extension);
        if (!is_contest && !same_word(name, "toml")) reject(name, "toml or contest");
      }};
}

Syntax::Option output_option(std::optional<std::string>& file) {
  return {"-o,--output", "FILE", "Replace this file instead of printing", store_in(file)};
}

Syntax::Option encoding_option(std::string& encoding) {
  return {"--encoding", "NAME", "The file's, such as windows-1252 or Shift_JIS (default: detected)",
          [&encoding](const std::string& name) {
            if (name.empty() || !Converter(name, kUtf8))
              reject(name, "an encoding, such as UTF-8, UTF-16LE, windows-1252, Shift_JIS or GBK");
            encoding = name;
          }};
}

Syntax::Option seed_option(std::string& seed) {
  return {"--seed", "TEXT", "For a game's random numbers (default 0)", store_in(seed)};
}

Syntax::Option rule_option(const char* name, const char* help, std::vector<int>& lines) {
  return {
      .name = name,
      .value_name = "LINE",
      .help = help,
      .set =
          [&lines](const std::string& line) { lines.push_back(whole_number(line, 1, INT32_MAX)); },
      .repeats = true};
}

Syntax::Flag json_flag(bool& json) {
  return {"--json", "Print one JSON object per line, and nothing else", &json};
}

Syntax::Flag ascii_flag(bool& ascii) { return {"--ascii", "Draw with plain ASCII only", &ascii}; }

void LimitOptions::declare(Syntax& syntax, const char* time_help) {
  syntax.options.push_back({"--time", "SECONDS", time_help,
                            [this](const std::string& value) { time_ = parse_seconds(value); }});
  syntax.options.push_back({"--memory", "SIZE",
                            "For the whole process, such as 512M (default: half of what is free)",
                            [this](const std::string& value) { memory_ = parse_size(value); }});
  syntax.options.push_back({"--threads", "N", "The most workers to use (default: one a core)",
                            [this](const std::string& value) {
                              threads_ = parse_int(value);
                              if (threads_ < 1) reject(value, "a whole number from 1");
                            }});
}

void LimitOptions::declare_states(Syntax& syntax) {
  syntax.options.push_back({"--states", "N",
                            "Stop after about N states, at the same point on every machine",
                            [this](const std::string& value) {
                              std::int64_t count = 0;
                              const char* const end = value.data() + value.size();
                              if (std::from_chars(value.data(), end, count).ptr != end || count < 1)
                                reject(value, "a whole number from 1");
                              states_ = count;
                            }});
}

Limits LimitOptions::limits() const {
  constexpr int kMostThreads = 64;
  keep_heap_tight();
  Limits limits = limits_for_one();
  limits.threads = std::min(threads_ ? *threads_ : usable_cores(), kMostThreads);
  return limits;
}

Limits LimitOptions::limits_for_one() const {
  Limits limits;
  limits.time = time_ || states_ ? time_ : Seconds(60);
  limits.states = states_;
  if (memory_) {
    keep_heap_tight();
    // This allows for code that is not paged in yet, the stack, and the allocator's metadata.
    const std::uint64_t overhead = (std::uint64_t{3} << 20) + *memory_ / 64;
    limits.memory = *memory_ - std::min(*memory_, resident_memory() + overhead);
  }
  return limits;
}

int Selection::report_mistake() const {
  for (const std::size_t index : mistaken) {
    if (const auto& mistake = level(index).mistake())
      print_error(InputError(mistake->place(), subject(index).title() + ": " + mistake->what())
                      .located_in(name));
  }
  if (pack.error) print_error(pack.error->located_in(name));
  return pack.error || !mistaken.empty() ? exit_code::kBadInput : exit_code::kOk;
}

void Selection::keep_first() {
  for (auto* const indices : {&chosen, &mistaken})
    std::erase_if(*indices, [](std::size_t index) { return index > 0; });
}

void LevelOptions::declare(Syntax& syntax) {
  syntax.options.push_back({"--kind", "KIND", "The kind of puzzle (default: told from the content)",
                            [this](const std::string& name) { kind_ = &kind_named(name); }});
  syntax.options.push_back(
      {"--level", "LEVEL", "A number from 1, a range such as 2..5, or a name", store_in(level_)});
  syntax.options.push_back(encoding_option(encoding_));
}

Selection LevelOptions::load(const std::string& path, std::string* original,
                             const Limits& limits) const {
  const InputFile file(path);
  Selection selection;
  selection.name = file.name();
  try {
    selection = {app::open_document(file.name(), file.decode(encoding_, original), kind_, limits),
                 {}};
    // The text counts against --memory, and only a file that is written again needs it.
    if (original == nullptr) std::string().swap(selection.text);
    for (const InputError& remark : selection.pack.remarks)
      print_error(remark.located_in(file.name()));
    if (level_ && takes_what_files_have_) {
      selection.chosen = levels_among(selection.pack.levels, *level_);
    } else if (level_) {
      selection.chosen = select_levels(selection.pack.levels, *level_);
    } else {
      selection.chosen.resize(selection.pack.levels.size());
      std::iota(selection.chosen.begin(), selection.chosen.end(), 0);
    }
    const auto is_mistaken = [&](std::size_t index) {
      return selection.level(index).mistake().has_value();
    };
    std::ranges::copy_if(selection.chosen, std::back_inserter(selection.mistaken), is_mistaken);
    std::erase_if(selection.chosen, is_mistaken);
  } catch (const InputError& error) {
    selection.pack.error = error;
  } catch (const Unsupported& error) {
    // The level may well lie beyond the mistake, which is then the thing to report.
    if (!selection.pack.error) throw UsageError(file.name() + ": " + error.what());
  }
  return selection;
}

}  // namespace gridproof::cli
