#include "gridproof/kinds/puzzlescript/sliced/tuned_search.hpp"

#include "gridproof/kinds/puzzlescript/sliced/sliced_space.hpp"
#include "gridproof/search/algorithms/shortest.hpp"

namespace gridproof::puzzlescript {

void search_tuned(const PlaySpace& space, Solver solver, AnytimePlan plan, Budget& budget,
                  Outcome<Input>& outcome) {
  constexpr std::uint64_t kTinyLevel = 600;
  const Play& play = space.play();
  plan.state_cost = play.state_cost;
  if (!SlicedSpace::suits(play)) return improve_outcome(space, space.start(), budget, plan, outcome);

  if (outcome.effort.expanded < kTinyLevel) {
    AnytimePlan brief = plan;
    brief.most_expanded = std::min(plan.most_expanded, kTinyLevel);
    improve_outcome(space, space.start(), budget, brief, outcome);
    const bool is_proved = outcome.verdict == Verdict::optimal || outcome.verdict == Verdict::unsolvable;
    if (is_proved || outcome.limit || outcome.effort.expanded < kTinyLevel) return;
  }
  const KeyFormat format(play.program, play.samples, play.spare_percent);
  if (getenv("DBG")) fprintf(stderr, "key %zu variants %d lists %zu choices %zu at %lu cost %d\n", format.layout.size, format.layout.variants, format.lists.size(), format.choices.size(), outcome.effort.expanded, play.state_cost);
  Meter meter(&budget);
  DeadEnds dead_ends;
  if (play.reach != nullptr && (play.restarts_in_vain || (play.program.commands & kRestart) == 0) && !getenv("NODEAD"))
    dead_ends = find_dead_ends(play.program.game, *play.reach, meter);
  if (getenv("DBG")) fprintf(stderr, "dead %zu %zu win %d t %f\n", dead_ends.patterns.size(), dead_ends.supplies.size(), (play.program.commands & kWin) != 0, budget.elapsed().count());
  const SlicedSpace sliced(space, format, dead_ends, solver == Solver::tuned && has_wide_vectors());
  improve_outcome(sliced, sliced.start(), budget, plan, outcome);
}

}  // namespace gridproof::puzzlescript
