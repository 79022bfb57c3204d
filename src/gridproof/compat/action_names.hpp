#pragma once

#include "gridproof/model/move_graph.hpp"

// A space of a released program may declare these members itself, so an alias would not do.
#define deed_of action_of
#define deed_from action_from
#define deeds actions
