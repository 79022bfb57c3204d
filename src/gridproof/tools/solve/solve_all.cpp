#include "gridproof/tools/solve/solve_all.hpp"

#include "gridproof/search/parallel/workers.hpp"

namespace gridproof {

void run_pack(std::size_t count, const Limits& limits, const PackJob& job,
              const std::function<void(std::size_t, const Progress&)>& on_progress) {
  const auto threads = static_cast<int>(std::min<std::size_t>(limits.threads, count));
  Limits shared = limits;
  if (threads > 1 && !shared.memory) shared.memory = default_memory_limit();

  JobScheduler scheduler;
  std::mutex mutex;
  std::size_t begun = 0;
  std::size_t reported = 0;
  std::map<std::size_t, std::function<void()>> waiting;

  // A job takes its index only once it has a seat, so cancelling leaves no gap among those begun.
  std::mutex start_mutex;
  Workers(threads).run(static_cast<int>(count), [&](int, int) {
    std::unique_lock starting(start_mutex);
    const std::size_t place = begun;
    JobScheduler::Seat seat(scheduler, place);
    if (place > 0 && shared.cancelled != nullptr && *shared.cancelled) return;
    ++begun;
    starting.unlock();

    Limits own = shared;
    if (threads > 1) own.seat = &seat;
    if (on_progress) {
      own.on_progress = [&](const Progress& progress) {
        const std::scoped_lock lock(mutex);
        on_progress(place, progress);
      };
    }
    std::function<void()> report = job(place, own);

    const std::scoped_lock lock(mutex);
    waiting.emplace(place, std::move(report));
    for (; waiting.contains(reported); ++reported) waiting.extract(reported).mapped()();
  });
}

void solve_all(std::span<const Level* const> levels, const SolveOptions& options,
               const PackListener& listener) {
  const auto solve = [&](std::size_t place, const Limits& limits) -> std::function<void()> {
    SolveOptions own = options;
    own.limits = limits;
    return
        [&, place, solution = levels[place]->solve(own)] { listener.on_solution(place, solution); };
  };
  run_pack(levels.size(), options.limits, solve, listener.on_progress);
}

}  // namespace gridproof
