#pragma once

// The search engine, for a puzzle of your own: see `Space`, `best_solution` and `analyse_space` in
// docs/library.md. It needs only the target gridproof::search.
#include "gridproof/search/algorithms/best_solution.hpp"
#include "gridproof/search/analysis/analyse_space.hpp"
