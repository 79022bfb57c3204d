#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/options.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::cli {

/// Empty if it does not fit the terminal.
std::optional<std::string> picture_of(const Level& level, const Solution& solution,
                                      TerminalLook look);

/// A solution that goes on from some moves, with those put before it, as a picture needs it.
Solution from_the_start(Moves after, Solution solution);

/// Prints the solutions of one file's levels for a person: each with its picture and its moves,
/// and then a table if there are several.
class Report {
 public:
  /// With `only_table`, each level prints just its row, as soon as it is solved.
  /// The solutions go on from `after`.
  Report(const Selection& selection, TerminalLook look, bool only_table, Moves after);

  void add(std::size_t index, const Solution& solution);
  void finish();

 private:
  std::vector<StoredSolution> stored_with(std::size_t index) const;
  void print_details(std::size_t index, const Solution& solution) const;
  std::string table_head() const;
  std::string row(std::size_t index, const Solution& solution) const;

  const Selection& selection_;
  TerminalLook look_;
  bool only_table_;
  Moves after_;
  bool has_stored_ = false;
  int beaten_ = 0;
  int broken_ = 0;
  std::map<std::string, std::vector<std::size_t>> caveats_;
  std::string rows_;
  std::vector<Verdict> verdicts_;
};

}  // namespace gridproof::cli
