#pragma once

// All that a puzzle of your own needs: see `Space`, `best_solution` and `analyse_space`.
#include "gridproof/search/analyse_space.hpp"
#include "gridproof/search/best_solution.hpp"
