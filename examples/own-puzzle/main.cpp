#include <gridproof/search.hpp>
#include <iostream>

#include "sliding_blocks.hpp"

int main() {
  const SlidingBlocks puzzle(kKlotski);
  const gridproof::Limits limits{.time = gridproof::Seconds(60), .memory = 1U << 30, .threads = 2};

  const auto outcome = gridproof::best_solution(puzzle, limits);
  std::cout << word(outcome.verdict) << ": " << outcome.moves.size() << " moves\n";
  for (const auto& [block, way] : outcome.moves) std::cout << block << way << ' ';

  const auto analysis = gridproof::analyse_space(puzzle, limits);
  std::cout << '\n'
            << (analysis.limit ? "at least " : "") << analysis.states << " positions, "
            << analysis.dead_states << " dead\n"
            << analysis.optimal_solutions << " shortest solutions\n";
}
