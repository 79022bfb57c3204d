#pragma once

#include "cli/command.hpp"
#include "gridproof/api/json.hpp"
#include "gridproof/model/shard.hpp"

/// The options that several commands share.
namespace gridproof::cli {

/// Throws the `UsageError` for an option's value.
[[noreturn]] void reject(const std::string& value, std::string_view expected);

/// A whole number in this range. Throws `UsageError`.
int whole_number(const std::string& value, int min, int max);

/// Throws `UsageError` if there is no such kind.
const Kind& kind_named(const std::string& name);

/// The positional KIND. It takes any kind, but its help offers only some.
Syntax::Positional kind_positional(const Kind*& kind, bool (*is_offered)(const Kind&));

/// The same for the contest commands, which take no other.
Syntax::Positional contest_kind(const Kind*& kind);

Syntax::Positional level_files(std::vector<std::string>& files);
Syntax::Option shard_option(Shard& shard);
Syntax::Option format_option(bool& is_contest);
Syntax::Option output_option(std::optional<std::string>& file);
Syntax::Option encoding_option(std::string& encoding);
Syntax::Option seed_option(std::string& seed);
/// An option that takes the line of a rule, and may be repeated.
Syntax::Option rule_option(const char* name, const char* help, std::vector<int>& lines);
Syntax::Flag json_flag(bool& json);
Syntax::Flag ascii_flag(bool& ascii);

/// Throws `UsageError` unless an option's file can be written, and is none of those to be read.
void check_output(const char* option, const std::optional<std::string>& path,
                  std::span<const std::string> inputs);

/// These throw `UsageError`.
Seconds parse_seconds(const std::string& text);
Range parse_length(const std::string& text);

/// `--time`, `--memory` and `--threads`.
class LimitOptions {
 public:
  void declare(Syntax& syntax, const char* time_help = "Wall time for each level (default 60)");
  /// Adds `--states`. When it is used, there is no default time limit.
  void declare_states(Syntax& syntax);

  /// For a search that starts now: what the process already holds counts against `--memory`.
  Limits limits() const;

  /// The same on one thread, for solvers that have no use for more.
  Limits limits_for_one() const;

 private:
  std::optional<Seconds> time_;
  std::optional<std::int64_t> states_;
  std::optional<std::uint64_t> memory_;
  std::optional<int> threads_;
};

/// A file's levels, and which of them were asked for.
struct Selection : app::Document {
  std::vector<std::size_t> chosen;
  /// The levels that were asked for, but are not chosen because each has a mistake.
  std::vector<std::size_t> mistaken = {};  // NOLINT(*-redundant-member-init): may be left out

  /// Prints their mistakes, and the one at which reading stopped. Returns the exit code for that.
  int report_mistake() const;

  /// Leaves only the first level that was asked for.
  void keep_first();
};

/// `--kind`, `--level` and `--encoding`.
class LevelOptions {
 public:
  void declare(Syntax& syntax);

  bool names_a_level() const { return level_.has_value(); }

  /// Throws `UsageError` if the file cannot be read, or has no such level.
  /// The file's bytes go to `original`, if that is given.
  Selection load(const std::string& path, std::string* original = nullptr,
                 const Limits& limits = {}) const;

  /// From now on, it is no error if a file lacks some or all of the levels that are named.
  void take_what_files_have() { takes_what_files_have_ = true; }
  const std::optional<std::string>& level() const { return level_; }

 private:
  const Kind* kind_ = nullptr;
  std::optional<std::string> level_;
  std::string encoding_;
  bool takes_what_files_have_ = false;
};

}  // namespace gridproof::cli
