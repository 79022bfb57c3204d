#pragma once

#include "gridproof/kinds/puzzlescript/run/interpreter.hpp"

// Members can have no alias.
#define has_gambled has_drawn_at_random
#define take_trespass take_barred_rule_fired
