#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <set>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// How a level differs from the one in the game's source.
struct Variation {
  std::set<int> left_out;  ///< the lines of the rules to remove
  std::set<int> avoided;   ///< the lines of the rules that a solution must not fire
  /// A map in place of the level's own.
  std::shared_ptr<const LevelMap> map = {};  // NOLINT(*-redundant-member-init): may be left out
  /// Objects to take off the map.
  std::vector<std::pair<Cell, Feature>> removed = {};  // NOLINT(*-redundant-member-init)

  const LevelMap& map_in(const Game& game, std::size_t index) const {
    return map ? *map : game.levels[index];
  }

  friend bool operator==(const Variation&, const Variation&) = default;
};

/// A game that is fitted to one level: its rules are specialised to what can happen there.
struct Fitting {
  Fitting(std::shared_ptr<const Game> whole, const Rulebook& rules, std::size_t index, Meter& meter,
          const Variation& variation = {});

  std::shared_ptr<const Game> game;
  Reach reach;
  Program program;
};

/// Fits one game to its levels. A fitting can take hundreds of megabytes, so only the latest is
/// cached. Play, or the picture of a solution, usually needs that one next.
class Fitter {
 public:
  explicit Fitter(std::shared_ptr<const Game> game) : game_(std::move(game)) {}

  const Game& game() const { return *game_; }
  const std::shared_ptr<const Game>& shared_game() const { return game_; }

  /// Charges the fitting's memory to `meter`, even if it was cached. Throws `LimitReached`.
  std::shared_ptr<const Fitting> fit(std::size_t index, const Variation& variation, Meter& meter);
  std::shared_ptr<const Fitting> fit(std::size_t index, const Variation& variation);

  /// Fits the level without any rules, which is cheap and is enough to draw its map.
  Fitting map_alone(std::size_t index, const Variation& variation = {}) const;

  void forget();

 private:
  struct Cache {
    std::size_t index = 0;
    Variation variation;
    std::uint64_t bytes = 0;
    std::shared_ptr<const Fitting> fitting;
  };

  std::shared_ptr<const Game> game_;
  std::mutex mutex_;
  Cache cache_;
};

}  // namespace gridproof::puzzlescript
