#include "gridproof/kinds/puzzlescript/solve/explorer.hpp"

#include "gridproof/kinds/puzzlescript/fit/decoration.hpp"
#include "gridproof/kinds/puzzlescript/solve/search_start.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Throws `Uncertainty`.
std::string explore_with(const Program& program, const Machine::Options& options, bool may_draw,
                         Budget& budget, const GraphVisitor& visit) {
  Session session(program, options);
  if (session.ending() == Ending::unsettled) throw Uncertainty(false);
  if (session.machine().has_drawn_at_random()) throw Uncertainty(true);
  if (session.is_stuck()) throw Unpredictable("the level starts an again chain that does not end");
  if (session.ending() == Ending::won) {
    explore_won(visit);
    return {};
  }
  session.machine().board().draws() = 0;
  SearchStart search_start(session.machine().board(), options, false, &budget);
  search_start.play().tries_every_draw = may_draw;
  search_start.search(Solver::tuned, budget,
                      [&](const PlaySpace& space) { explore_space(space, budget, visit); });
  if (search_start.play().met_overlong_chain)
    throw Unpredictable("an again chain was given up, so positions cannot be counted");
  if (search_start.play().met_endless_chain)
    return "keys that start an again chain that never ends are left out";
  return options.hides_changes ? "positions that differ only in random decoration count as one"
                               : "";
}

}  // namespace

std::string explore(const Reach& reach, const Program& program, Budget& budget,
                    const GraphVisitor& visit) {
  std::string caveat;
  try_bare_first(
      reach, program,
      [&](const Program& played, Machine::Options options) {
        options.seed = kDefaultSeed;
        try {
          caveat = explore_with(played, options, has_chance(reach), budget, visit);
          return true;
        } catch (const Uncertainty& uncertainty) {
          if (options.hides_changes) return false;
          throw Unpredictable(std::string(uncertainty.is_chance || !played.game.is_realtime
                                              ? "chance"
                                              : "real time") +
                              " can affect play, so positions cannot be counted");
        }
      },
      &budget);
  return caveat;
}

}  // namespace gridproof::puzzlescript
