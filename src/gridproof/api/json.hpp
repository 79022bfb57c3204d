#pragma once

#include "gridproof/app/document.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "gridproof/tools/audit/check.hpp"
#include "gridproof/tools/generate/generate.hpp"
#include "gridproof/tools/stress/judge.hpp"
#include "gridproof/tools/stress/stress.hpp"
#include "gridproof/tools/vary/vary.hpp"

/// Results as JSON, each one object on one line.
namespace gridproof::api {

using app::Subject;

void write_json(const Subject& subject, const Solution& solution,
                std::span<const StoredSolution> stored, TextWriter& out, Moves nearest_miss = {});
void write_json(const Subject& subject, const Replay& replay, TextWriter& out);
void write_json(std::string_view kind, const Judgement& judgement, TextWriter& out);

/// One case's part of a contest output.
void write_answer_json(const Subject& subject, std::string_view answer, TextWriter& out);

void write_json(const Subject& subject, const Analysis& analysis, TextWriter& out);

/// A level that was removed has the number 0.
void write_json(const Subject& subject, const CheckResult& result, TextWriter& out);

/// `text` is a whole file that holds just this level.
void write_json(const Subject& subject, const GeneratedLevel& made, std::string_view text,
                TextWriter& out);
void write_json(const Subject& subject, const VariedLevel& variation, std::string_view text,
                TextWriter& out);

/// `saved` is the file that holds the failing input, if one does.
void write_json(std::string_view kind, const StressResult& result, std::string_view saved,
                TextWriter& out);

/// A test that was exported, by the path of its files without `.in` and `.ans`.
void write_test_json(std::string_view kind, const std::string& path, TextWriter& out);

}  // namespace gridproof::api
