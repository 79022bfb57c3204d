#include "gridproof/model/move_graph.hpp"

namespace gridproof {

std::vector<std::string> MoveGraph::names(StateId from) {
  std::vector<std::string> all(branches(from, std::nullopt).size());
  for (int branch = 0; std::string & name : all) name = name_of(from, branch++);
  return all;
}

std::vector<std::string> MoveGraph::names_along(const Route& route) {
  std::vector<std::string> names;
  for (std::size_t i = 1; i < route.size(); ++i)
    names.push_back(name_of(route[i - 1], branch_between(route[i - 1], route[i])));
  return names;
}

void explore_won(const GraphVisitor& visit) {
  struct EmptyGraph final : MoveGraph {
    StateId size() const override { return 0; }
    std::span<const Branch> branches(StateId, std::optional<int>) override { return {}; }
    int branch_between(StateId, StateId) override { return 0; }
    std::string name_of(StateId, int) override { return {}; }
    std::vector<std::string> actions(StateId) override { return {}; }
    std::vector<Spot> spots(StateId) override { return {}; }
  };
  EmptyGraph graph;
  visit(graph);
}

}  // namespace gridproof
