#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "gridproof/base/text.hpp"
#include "gridproof/base/text_stream.hpp"
#include "process.hpp"
#include "suite.hpp"

namespace gridproof::bench {

inline std::string text_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file).rdbuf();
  return read_text(source_of(bytes.str()));
}

/// One run of `gridproof solve --json`.
struct Solving {
  Usage usage;
  std::vector<nlohmann::json> levels;

  Solving(const std::string& file, const Command& options) {
    Command command{GRIDPROOF_PROGRAM, "solve", file, "--json"};
    command.insert(command.end(), options.begin(), options.end());
    const TemporaryFile output;
    usage = run_process(command, "/dev/null", output.path());
    std::ifstream lines(output.path());
    for (std::string line; std::getline(lines, line);)
      levels.push_back(nlohmann::json::parse(line));
    check(!levels.empty(), "solve exits with " + std::to_string(usage.exit_code));
  }

  double first(const char* field) const { return levels.front()[field]; }
  double bytes_per_state() const { return usage.peak_megabytes * (1 << 20) / first("states"); }
};

using Row = std::map<std::string, std::string>;

/// A table with tabs between its columns, whose first line names them.
inline std::vector<Row> read_table(const std::filesystem::path& file) {
  std::ifstream lines(file);
  std::string head;
  check(static_cast<bool>(std::getline(lines, head)), "cannot read " + file.string());
  const auto columns = split(head, '\t');
  std::vector<Row> rows;
  for (std::string line; std::getline(lines, line);) {
    Row& row = rows.emplace_back();
    for (const std::string_view field : split(line, '\t'))
      row.emplace(columns.at(row.size()), field);
  }
  return rows;
}

}  // namespace gridproof::bench
