#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/model/contest_output.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/setting.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof {

struct Generator;
struct Pack;
struct Trials;

struct AnswerJob {
  Scanner& input;
  TextWriter& output;
  Limits limits;  ///< for each case
  /// Called after each case's answer is written, with the case's name if it has one.
  std::function<void(std::string_view)> answered = [](std::string_view) {};
};

/// How a kind is answered and judged as a contest problem. Both functions read one case at a time,
/// and throw `InputError` and `LimitReached`.
struct Contest {
  void (*answer)(const AnswerJob& job);

  /// Returns if the output is right so far as it was read; otherwise throws `Rejection`.
  void (*judge)(Scanner& input, ContestOutput& output, const Limits& limits);

  bool has_many_cases = false;
  bool has_names = false;
  /// The line that ends an input, if the format has one.
  std::string_view last_line = {};  // NOLINT(*-redundant-member-init): lets kinds leave it out
  /// Inputs to try a contestant's program on.
  const Trials* trials = nullptr;
};

/// How a kind's levels are written in a level file.
struct TableFormat {
  /// These may also stand at the top of a file, for all its levels.
  Keys rule_keys;
  Keys level_keys;

  /// Throws `InputError`.
  std::unique_ptr<const Level> (*read)(std::string name, const LevelSettings& settings);
};

/// Solutions, by the index of their level.
using FoundSolutions = std::map<std::size_t, std::vector<std::string>>;

/// A kind's own format for packs, if that is not a contest's input format.
struct PackFormat {
  std::string_view extension;

  /// Throws `Unsupported`.
  void (*write)(std::span<const Level* const> levels, TextWriter& out);

  /// Returns the file from which `levels` were read, with `found` wherever the stored solution is
  /// missing, wrong or longer. All other bytes stay the same.
  std::string (*with_better_solutions)(std::string_view bytes, const Levels& levels,
                                       const FoundSolutions& found);

  /// Returns a pack with the board of `level` in place of the one that starts on `line`. May be
  /// null.
  std::string (*with_board)(std::string_view text, std::int64_t line, const Level& level) = nullptr;

  /// False for a pack in a second format of the kind, which the two functions above cannot take.
  bool (*can_revise)(std::string_view text) = [](std::string_view) { return true; };

  /// Whether the format takes exactly one solution for each level, and not any number.
  bool has_one_solution = true;

  /// Numbers a pack's levels afresh after they have been moved. Null if they have no numbers.
  std::string (*renumbered)(std::string_view text) = nullptr;
};

/// A kind of puzzle. Each is a constant, listed in `kinds/all.cpp`. It needs a name, and either a
/// table format or `resembles` and `read`.
struct Kind {
  std::string_view name;

  /// A quick test of whether a text is meant to be in this kind's own format, even with mistakes.
  bool (*resembles)(std::string_view text) = [](std::string_view) { return false; };

  /// Fills a pack from a text in this kind's own format, and may throw `InputError` at a mistake.
  /// Null if the kind has only level files.
  void (*read)(std::string_view text, Pack& pack) = nullptr;

  /// Null if level files cannot hold the kind.
  const TableFormat* table_format = nullptr;

  /// Null if the kind is no contest problem.
  const Contest* contest = nullptr;

  const PackFormat* pack_format = nullptr;

  /// Null if levels of the kind cannot be generated.
  const Generator* generator = nullptr;

  /// Whether a line is typical of this kind's own format. Such lines identify a file in which a
  /// mistake misleads `resembles`.
  bool (*is_typical_line)(std::string_view line) = [](std::string_view) { return false; };

  /// Splits moves that may be written with nothing between them. Null if they never are.
  std::vector<std::string> (*split_moves)(std::string_view text) = nullptr;

  /// Whether its levels can be solved under `Metric::pushes`.
  bool counts_pushes = false;

  /// Takes the kind's own text out of a file that wraps it, as a web page wraps an exported game.
  /// Returns nothing for any other file. Throws `InputError` if the text is missing or damaged.
  std::optional<std::string> (*unwrap)(std::string_view file) = nullptr;

  /// A whole file with one small level, for a designer to start from.
  std::string_view starter = {};  // NOLINT(*-redundant-member-init): lets kinds leave it out
};

using Kinds = std::span<const Kind* const>;

/// Writes levels as one contest input, or as the kind's own pack. If the format cannot hold them,
/// it writes nothing and throws `Unsupported`, naming all that stands in the way.
void write_contest_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out);

}  // namespace gridproof
