#pragma once

#include <span>
#include <string>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"
#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/model/level.hpp"

namespace gridproof::puzzlescript {

struct Result {
  Outcome<Input> outcome;
  /// Why the verdict claims less than it might, or what else the search met.
  std::string caveat;
};

/// Solves on from where `after` leads. `program` must be made from `reach`.
Result solve(const Reach& reach, const Program& program, std::span<const Button> after,
             const SolveOptions& options, Budget& budget);

/// Whether `after` and then `buttons` win, played from the start on the whole level.
bool wins(const Program& program, std::string_view seed, std::span<const Button> after,
          std::span<const Button> buttons);

}  // namespace gridproof::puzzlescript
