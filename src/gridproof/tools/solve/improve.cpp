#include "gridproof/tools/solve/improve.hpp"

namespace gridproof {

OfferedSolution::OfferedSolution(const Level& level, Moves offered, const std::string& seed)
    : moves(level.playable().spelled_out(offered)) {
  if (moves.empty()) throw Unsupported("the solution is empty, expected at least one move");
  const Replay replay = level.replay(moves, {.seed = seed, .is_strict = true});
  score = replay.score;
  if (replay.status == Status::won) {
    moves.resize(replay.played);
  } else {
    refusal = replay.refusal.value_or(Refusal{
        moves.size(), moves.back(), "is the last, but the level is not won: " + replay.position});
  }
}

Solution improve(const Level& level, const OfferedSolution& known, SolveOptions options) {
  options.limits.known_solution = known.moves;
  Solution found = level.solve(options);
  if (has_solution(found.verdict) && !known.score.beats(found.score, found.metric)) return found;

  // A search that leaves out some moves, such as undo, proves nothing about a solution with them.
  if (found.lower_bound > known.score.cost(found.metric)) found.lower_bound = 0;
  found.verdict = Verdict::solved;
  found.moves = known.moves;
  found.score = known.score;
  found.seed = options.seed;
  return found;
}

}  // namespace gridproof
