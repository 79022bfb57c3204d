#pragma once

#include <span>
#include <string>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::puzzlescript {

struct Result {
  Outcome<Input> outcome;
  /// Why the verdict is weaker than it might be, or anything unusual that the search met.
  std::string caveat;
};

/// Solves from the position that `after` leads to. `program` must be made from `reach`.
Result solve(const Reach& reach, const Program& program, std::span<const Button> after,
             const SolveOptions& options, Budget& budget);

/// Whether `after` followed by `buttons` wins, when played from the start with all decoration.
bool wins(const Program& program, std::string_view seed, std::span<const Button> after,
          std::span<const Button> buttons);

}  // namespace gridproof::puzzlescript
