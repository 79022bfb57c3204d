#pragma once

#include "gridproof/api/json.hpp"
#include "gridproof/tools/audit/analysis.hpp"
#include "gridproof/tools/audit/check.hpp"

namespace gridproof::api {

void write_json(const Subject& subject, const Analysis& analysis, TextWriter& out);

/// A level that was removed has the number 0.
void write_json(const Subject& subject, const CheckResult& result, TextWriter& out);

}  // namespace gridproof::api
