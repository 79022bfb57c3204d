#pragma once

#include <map>

#include "cli/commands/options.hpp"
#include "gridproof/app/solve.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// These are empty if the picture does not fit the terminal.
std::optional<std::string> picture_of(const Scene& scene, TerminalLook look);
std::optional<std::string> picture_of(const Level& level, const Solution& solution,
                                      TerminalLook look);

/// Prints the solutions of one file's levels for a person: each with its picture and its moves,
/// and then a table if there are several.
class Report {
 public:
  /// With `only_table`, each level prints just its row, as soon as it is solved.
  Report(const Selection& selection, TerminalLook look, bool only_table, bool is_of_hints);

  void add(std::size_t index, const app::SolveResult& result);
  void finish();

 private:
  void print_details(std::size_t index, const app::SolveResult& result) const;
  std::string table_head() const;
  std::string row(std::size_t index, const app::SolveResult& result) const;

  const Selection& selection_;
  TerminalLook look_;
  bool only_table_;
  Metric metric_ = Metric::moves;
  bool has_stored_ = false;
  int beaten_ = 0;
  int broken_ = 0;
  std::map<std::string, std::vector<std::size_t>> caveats_;
  std::string rows_;
  std::vector<Verdict> verdicts_;
};

}  // namespace gridproof::cli
