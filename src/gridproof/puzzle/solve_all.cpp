#include "gridproof/puzzle/solve_all.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "gridproof/search/rota.hpp"
#include "gridproof/search/workers.hpp"

namespace gridproof {

void solve_all(std::span<const Level* const> levels, const SolveOptions& options,
               const PackListener& listener) {
  const auto threads =
      static_cast<int>(std::min<std::size_t>(options.limits.threads, levels.size()));
  SolveOptions shared = options;
  if (threads > 1 && !shared.limits.memory) shared.limits.memory = default_memory_limit();

  Rota rota;
  std::mutex mutex;
  std::size_t begun = 0;
  std::size_t told = 0;
  std::map<std::size_t, Solution> waiting;

  // A level gets its number only once it has a seat, so those begun have no gap between them.
  std::mutex door;
  Workers(threads).run(static_cast<int>(levels.size()), [&](int, int) {
    std::unique_lock entering(door);
    const std::size_t place = begun;
    Rota::Seat seat(rota, place);
    if (place > 0 && shared.limits.cancelled != nullptr && *shared.limits.cancelled) return;
    ++begun;
    entering.unlock();

    SolveOptions own = shared;
    if (threads > 1) own.limits.seat = &seat;
    if (listener.on_progress) {
      own.limits.on_progress = [&](const Progress& progress) {
        const std::scoped_lock lock(mutex);
        listener.on_progress(place, progress);
      };
    }
    Solution solution = levels[place]->solve(own);

    const std::scoped_lock lock(mutex);
    waiting.emplace(place, std::move(solution));
    for (; waiting.contains(told); ++told)
      listener.on_solution(told, waiting.extract(told).mapped());
  });
}

}  // namespace gridproof
