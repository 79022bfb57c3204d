#pragma once

#include <functional>
#include <map>
#include <memory>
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
  /// Called with its name, if it has one, when a case's answer is written.
  std::function<void(std::string_view)> answered = [](std::string_view) {};
};

/// A kind's life as a contest problem. Both functions read one case at a time, and throw
/// `InputError` and `LimitReached`.
struct Contest {
  void (*answer)(const AnswerJob& job);

  /// Returns if the output is right so far as it was read; otherwise throws `Rejection`.
  void (*judge)(Scanner& input, ContestOutput& output, const Limits& limits);

  bool has_many_cases = false;
  bool has_names = false;
  /// What ends an input, if anything does.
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

/// A kind's own format for packs, where that is no contest's.
struct PackFormat {
  std::string_view extension;

  /// Throws `Unsupported`.
  void (*write)(std::span<const Level* const> levels, TextWriter& out);

  /// The file from which `levels` were read, byte for byte, but for the stored solutions that are
  /// missing, wrong or longer than those found.
  std::string (*with_better_solutions)(std::string_view bytes, const Levels& levels,
                                       const FoundSolutions& found);
};

/// A kind of puzzle. Each is a constant, listed in `kinds/all.cpp`. It needs a name, and either a
/// table format or `resembles` and `read`.
struct Kind {
  std::string_view name;

  /// A glance at a text: is it meant to be in this kind's own format, mistakes or not?
  bool (*resembles)(std::string_view text) = [](std::string_view) { return false; };

  /// Fills a pack from a text in this kind's own format. It may throw the `InputError` that stops
  /// it. Null if it has only level files.
  void (*read)(std::string_view text, Pack& pack) = nullptr;

  /// Null if level files cannot hold the kind.
  const TableFormat* table_format = nullptr;

  /// Null if the kind is no contest problem.
  const Contest* contest = nullptr;

  const PackFormat* pack_format = nullptr;

  /// Null if levels of the kind cannot be made to order.
  const Generator* generator = nullptr;

  /// Whether a line has a shape that marks this kind's own format. Such lines tell the kind of a
  /// file in which a mistake misleads `resembles`.
  bool (*is_typical_line)(std::string_view line) = [](std::string_view) { return false; };

  /// Parts moves that are written with nothing between them. Null if they never are.
  std::vector<std::string> (*split_moves)(std::string_view word) = nullptr;
};

using Kinds = std::span<const Kind* const>;

/// Writes levels as one contest input, or as the kind's own pack. If the format cannot hold them,
/// it writes nothing and throws `Unsupported`, naming all that stands in the way.
void write_contest_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out);

}  // namespace gridproof
