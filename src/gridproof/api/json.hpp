#pragma once

#include "gridproof/app/document.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "gridproof/tools/stress/judge.hpp"

/// Results as JSON, each one object on one line.
namespace gridproof::api {

using app::Subject;

void write_json(const Subject& subject, const Solution& solution,
                std::span<const StoredSolution> stored, TextWriter& out);
void write_json(const Subject& subject, const Replay& replay, TextWriter& out);
void write_json(std::string_view kind, const Judgement& judgement, TextWriter& out);

/// One case's part of a contest output.
void write_answer_json(const Subject& subject, std::string_view answer, TextWriter& out);

}  // namespace gridproof::api
