#pragma once

#include "gridproof/app/document.hpp"
#include "gridproof/model/stored_solution.hpp"
#include "gridproof/scene/svg.hpp"

namespace gridproof::app {

struct SolveResult {
  Solution solution;
  /// The moves after which the solution starts.
  MoveList after;
  /// Set if those moves cannot be played, or the known ones do not win. Then there was no search.
  std::optional<Refusal> refusal;
  /// The solutions that the file offers, each replayed. It is empty if the request has `after`.
  std::vector<StoredSolution> stored;

  /// If there is no solution and the request asks for it, the moves that come nearest to a win.
  MoveList nearest_miss = {};  // NOLINT(*-redundant-member-init): may be left out

  /// The solution with `after` put before its moves, or else the nearest miss, as a picture needs
  /// it.
  Solution from_the_start() const;
};

struct SolveRequest {
  Solver solver = Solver::tuned;
  std::string seed{kDefaultSeed};
  /// Stop soon after the first solution, even if it is not the shortest.
  bool takes_any = false;
  /// Give a hint: solve on from where these moves lead.
  std::optional<MoveList> after;
  /// The lines of the rules that a solution may not fire.
  std::vector<int> avoided_rules;
  /// Called with each better solution, as the result that stopping now would give. Hints have none.
  std::function<void(const SolveResult&, const Progress&)> on_solution;
  /// A solution to start from. The result is never worse, and never `unknown`.
  std::optional<MoveList> known = {};  // NOLINT(*-redundant-member-init): may be left out
  Metric metric = Metric::moves;
  /// Looking for it may add a tenth to the time limit. It goes with neither `after` nor a rule to
  /// avoid.
  bool wants_nearest_miss = false;
};

/// The limits also carry the progress callback and the flag that cancels. Reaching one is a result.
/// Throws `Unsupported` if the request makes no sense for this level.
SolveResult solve(const Document& document, std::size_t index, const SolveRequest& request = {},
                  Limits limits = {});

/// Draws a level with some moves, for `render_svg`. Throws `SceneTooLarge`.
Card card_of(const Document& document, std::size_t index, const Solution& shown,
             std::string caption, View view);

}  // namespace gridproof::app
