#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "gridproof/base/text.hpp"
#include "support/program.hpp"

namespace gridproof::test {

using nlohmann::json;

inline std::vector<json> objects_in(const Result& result) {
  std::vector<json> objects;
  for_each_line(result.out, [&](std::string_view line) { objects.push_back(json::parse(line)); });
  return objects;
}

}  // namespace gridproof::test
