#include "gridproof/kinds/puzzlescript/sliced/tuned_search.hpp"

#include "gridproof/kinds/puzzlescript/sliced/sliced_space.hpp"
#include "gridproof/search/algorithms/shortest.hpp"

namespace gridproof::puzzlescript {
namespace {

/// A plain search expands about this many states in the time that preparing a sliced one takes.
std::uint64_t states_worth_slicing(const Play& play) {
  constexpr std::uint64_t kLeast = 600;
  constexpr int kBytesPerMicrosecond = 400;
  return kLeast + SlicedBoard::bytes_for(play.program) / kBytesPerMicrosecond / play.state_cost;
}

/// Returns whether that was enough.
bool search_plainly(const PlaySpace& space, AnytimePlan plan, std::uint64_t most, Budget& budget,
                    Outcome<Input>& outcome) {
  plan.most_expanded = std::min(plan.most_expanded, most);
  improve_outcome(space, space.start(), budget, plan, outcome);
  return outcome.verdict == Verdict::optimal || outcome.verdict == Verdict::unsolvable ||
         outcome.limit || outcome.effort.expanded < most;
}

}  // namespace

void search_tuned(const PlaySpace& space, PatternPruner& patterns, Solver solver, AnytimePlan plan,
                  Budget& budget, Outcome<Input>& outcome) {
  const Play& play = space.play();
  plan.state_cost = play.state_cost;
  if (!budget.seeks_proof() || !SlicedSpace::suits(play, budget))
    return improve_outcome(space, space.start(), budget, plan, outcome);
  const std::uint64_t few = states_worth_slicing(play);
  if (outcome.effort.expanded < few && search_plainly(space, plan, few, budget, outcome)) return;

  const Budget::Watch watch(budget, outcome);
  Meter meter(&budget);
  const DeadEnds dead_ends =
      play.can_prune() ? find_dead_ends(play.program.game, *play.reach, meter) : DeadEnds();
  // Its lists are short and many, so each needs more room to spare than the one list of a `Codec`.
  const KeyFormat format(play.program, play.samples, 3 * play.spare_percent);
  const SlicedSpace sliced(space, format, dead_ends, patterns,
                           solver == Solver::tuned && has_wide_vectors());
  patterns.forget_round();
  improve_outcome(sliced, sliced.start(), budget, plan, outcome);
}

}  // namespace gridproof::puzzlescript
