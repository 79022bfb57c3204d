#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "gridproof/kinds/puzzlescript/prune/pattern_database.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"
#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"
#include "gridproof/search/parallel/expander.hpp"

namespace gridproof::puzzlescript {

/// Prunes a search with the best pattern database that it has run long enough to afford. All its
/// threads share one. Times are in nanoseconds of counted work, so every run is the same.
class PatternPruner {
 public:
  PatternPruner(const Play& play, Budget& budget)
      : play_(play), budget_(budget), next_(play.can_prune() ? Next::abstraction : Next::nothing) {}

  void count_search_time(std::uint64_t time) { round_.time += time; }
  /// Call this before a search starts. How much of a failed round was done depends on the threads.
  void forget_round() { round_.take(); }

  /// As `Expander::refine_bound`. If it builds something, it adds the time for that to `time`.
  BoundStrength refine(std::uint64_t& time);

  /// Those of a board's first `count` lanes that may win within `keys_left`. It skips the look-up
  /// if `keys_left` is far above the typical bound, unless `is_sample`.
  Lanes hopeful_lanes(const SlicedBoard& board, int count, int keys_left, bool is_sample);

 private:
  enum class Next : std::uint8_t { abstraction, singles, pairs, nothing };

  struct Tally {
    std::uint64_t time = 0;       ///< of the search
    std::uint64_t positions = 0;  ///< looked up in the current database
    std::uint64_t lost = 0;
    std::uint64_t keys = 0;  ///< the sum of the bounds of the positions that are not lost
  };

  /// What the threads have added since the last `take`.
  struct SharedTally {
    std::atomic<std::uint64_t> time = 0;
    std::atomic<std::uint64_t> positions = 0;
    std::atomic<std::uint64_t> lost = 0;
    std::atomic<std::uint64_t> keys = 0;

    Tally take() {
      return {time.exchange(0), positions.exchange(0), lost.exchange(0), keys.exchange(0)};
    }
  };

  int typical_bound() const;
  int most_keys_worth_a_look() const;
  bool can_afford_next() const;
  bool build_abstraction();
  bool build_database(const Abstraction& abstraction);

  const Play& play_;
  Budget& budget_;
  Next next_;
  std::int64_t expected_time_ = 4'000'000;  // for `next_`
  std::optional<Abstraction> abstraction_;
  std::optional<PatternDatabase> database_;
  std::unique_ptr<Meter> abstraction_meter_;
  std::unique_ptr<Meter> database_meter_;
  SharedTally round_;
  Tally tally_;
  int looks_within_ = 0;  // fixed for a round, so that it does not depend on the threads
};

}  // namespace gridproof::puzzlescript
