#pragma once

#include <optional>

#include "gridproof/kinds/sokoban/solve/maze.hpp"
#include "gridproof/search/limits.hpp"

namespace gridproof::sokoban {

/// A search that works in small steps, so that several can take turns.
class Search {
 public:
  Search() = default;
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  /// Takes a step, and returns a solution if it has found one. It need not look for any that costs
  /// `cutoff` or more. After an exception, it must not advance again.
  virtual std::optional<Pushes> advance(int cutoff) = 0;

  virtual bool is_spent() const = 0;
  virtual Effort effort() const = 0;

  /// No solution costs less than this, or than the cutoff if that is lower.
  virtual int lower_bound() const { return 0; }
};

}  // namespace gridproof::sokoban
