#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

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

  void count_search_time(std::uint64_t time) { search_time_ += static_cast<std::int64_t>(time); }

  /// As `Expander::refine_bound`. It adds the time that it takes to `time`.
  BoundStrength refine(std::uint64_t& time);

  /// Those of a board's first `count` lanes that may win within `keys_left`. Where it seems that
  /// all may, it looks only if they are a sample.
  Lanes hopeful_lanes(const SlicedBoard& board, int count, int keys_left, bool is_sample);

 private:
  enum class Next : std::uint8_t { abstraction, singles, pairs, nothing };

  /// What has been looked up in the current database.
  struct Tally {
    std::atomic<std::uint64_t> positions = 0;
    std::atomic<std::uint64_t> lost = 0;
    std::atomic<std::uint64_t> keys = 0;  ///< the sum of the bounds of the others
  };

  int typical_bound() const;
  int most_keys_worth_a_look() const;
  bool can_afford_next() const;
  bool build_abstraction(Meter& meter);
  bool build_database(const Abstraction& abstraction, Meter& meter);

  const Play& play_;
  Budget& budget_;
  Next next_;
  std::int64_t expected_time_ = 4'000'000;  // for `next_`
  std::atomic<std::int64_t> search_time_ = 0;
  std::optional<Abstraction> abstraction_;
  std::optional<PatternDatabase> database_;
  std::vector<std::unique_ptr<Meter>> meters_;
  Tally tally_;
  int looks_within_ = 0;  // fixed for a round, so that it does not depend on the threads
};

}  // namespace gridproof::puzzlescript
