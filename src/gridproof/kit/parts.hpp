#pragma once

#include <string>
#include <vector>

#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/level.hpp"
#include "gridproof/model/move_graph.hpp"
#include "gridproof/model/setting.hpp"
#include "gridproof/search/algorithms/best_solution.hpp"

namespace gridproof {

/// What a kind with moves supplies beside its rules. `Data` is a level as plain data, and `Rules`
/// are constructed from a reference to one. Only the first three must be given.
template <class Data, PlayableRules Rules>
struct Parts {
  using Definition = Data;
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  /// Throws `InputError`.
  Definition (*read_table)(const LevelSettings&);
  void (*write_table)(const Definition&, TextWriter&);
  Scene (*draw)(const Rules&, const Path<Rules>&, View);

  Outcome<Move> (*solve)(const Rules&, const State& from, Budget&, Solver) = solve_on_engine;
  void (*explore)(const Rules&, Budget&, const GraphVisitor&) = explore_space<Rules>;
  /// For `analyse --needs`.
  void (*for_each_removal)(const Definition&, const RemovalVisitor<Definition>&) = nullptr;
  const Painter<Definition>* painter = nullptr;

  /// Set both of these if the kind has a contest format or a pack format.
  std::vector<std::string> (*beyond_contest)(const Definition&) = nullptr;
  void (*write_contest)(const Definition&, TextWriter&) = nullptr;

  /// Set this if the kind counts pushes. Its bounds are in pushes, and it serves every `Solver`.
  Outcome<Move> (*solve_for_pushes)(const Rules&, const State& from, Budget&, Solver) = nullptr;

  /// Set this if the kind's levels can be varied.
  Origin (*origin)(Definition, const VariationRequest&) = nullptr;

  static Outcome<Move> solve_on_engine(const Rules& rules, const State& from, Budget& budget,
                                       Solver) {
    return best_solution(rules, from, budget);
  }
};

}  // namespace gridproof
