#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/puzzle/judge.hpp"
#include "gridproof/puzzle/level.hpp"
#include "gridproof/puzzle/stored_solution.hpp"

/// Results as JSON, each one object on one line.
namespace gridproof::api {

/// Which level a result is about.
struct Subject {
  std::string_view file;
  std::string_view kind;
  std::size_t level = 1;  ///< from 1
  std::string_view name;
  /// About its file.
  std::span<const InputError> warnings = {};  // NOLINT(*-redundant-member-init): may be left out
};

void write_json(const Subject& subject, const Solution& solution,
                std::span<const StoredSolution> stored, TextWriter& out);
void write_json(const Subject& subject, const Replay& replay, TextWriter& out);
void write_json(std::string_view kind, const Judgement& judgement, TextWriter& out);

/// One case's part of a contest output.
void write_answer_json(const Subject& subject, std::string_view answer, TextWriter& out);

}  // namespace gridproof::api
