#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gridproof/model/move_graph.hpp"

namespace gridproof {

/// Finds up to `most` solutions that differ from `first` and from each other. Each is a best one of
/// those that omit some significant action of every earlier one. So other walks, reorderings and
/// detours do not count. It enters only states that pass `can_win`. Throws `LimitReached`.
void find_alternatives(MoveGraph& graph, const std::function<bool(StateId)>& can_win,
                       const Route& first, int most, Budget& budget,
                       const std::function<void(std::vector<std::string>)>& on_found);

}  // namespace gridproof
