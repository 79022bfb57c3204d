#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "gridproof/model/level.hpp"

namespace gridproof {

/// Is told about levels by their index in the list. Calls come from any thread, one at a time.
struct PackListener {
  /// Called in the list's order.
  std::function<void(std::size_t, const Solution&)> on_solution;
  /// May be empty.
  std::function<void(std::size_t, const Progress&)> on_progress;
};

/// Does the work for one index, and returns a callback. The callbacks are run in the list's order.
using PackJob = std::function<std::function<void()>(std::size_t place, const Limits&)>;

/// Shares `limits` among jobs as `solve_all` does among levels.
void run_pack(std::size_t count, const Limits& limits, const PackJob& job,
              const std::function<void(std::size_t, const Progress&)>& on_progress);

/// Solves levels on the threads of `options.limits`: side by side while their searches are small,
/// and a hard one alone. The time limit is for each, and the memory limit for all together.
/// Once the limits are cancelled, no more levels are begun.
void solve_all(std::span<const Level* const> levels, const SolveOptions& options,
               const PackListener& listener);

}  // namespace gridproof
