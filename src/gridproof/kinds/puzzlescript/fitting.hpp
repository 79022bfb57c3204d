#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <set>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// Changes to a game's rules, by their lines.
struct Variation {
  std::set<int> left_out;
  std::set<int> avoided;

  friend bool operator==(const Variation&, const Variation&) = default;
};

/// A game, fitted to one of its levels.
struct Fitting {
  Fitting(std::shared_ptr<const Game> whole, const Rulebook& rules, std::size_t index,
          Meter& meter);

  std::shared_ptr<const Game> game;
  Reach reach;
  Program program;
};

/// Fits one game to its levels. A fitting can take hundreds of megabytes, so only the latest is
/// kept: that is the one that play, or the picture of a solution, needs next.
class Fitter {
 public:
  explicit Fitter(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

  const Game& game() const { return *game_; }

  /// Its memory is charged to `meter`, whether it is new or not. Throws `LimitReached`.
  std::shared_ptr<const Fitting> fit(std::size_t index, const Variation& variation, Meter& meter);
  std::shared_ptr<const Fitting> fit(std::size_t index, const Variation& variation);

  /// The level with no rules, which costs little.
  Fitting map_alone(std::size_t index) const;

  void forget();

 private:
  struct Kept {
    std::size_t index = 0;
    Variation variation;
    std::uint64_t bytes = 0;
    std::shared_ptr<const Fitting> fitting;
  };

  std::shared_ptr<const Game> game_;
  std::mutex mutex_;
  Kept kept_;
};

}  // namespace gridproof::puzzlescript
