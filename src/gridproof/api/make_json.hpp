#pragma once

#include <string_view>

#include "gridproof/api/json.hpp"
#include "gridproof/tools/generate/generate.hpp"
#include "gridproof/tools/stress/stress.hpp"

namespace gridproof::api {

/// `text` is a whole file that holds just this level.
void write_json(const Subject& subject, const GeneratedLevel& made, std::string_view text,
                TextWriter& out);

/// `saved` is the file that holds the failing input, if one does.
void write_json(std::string_view kind, const StressResult& result, std::string_view saved,
                TextWriter& out);

}  // namespace gridproof::api
