#include "gridproof/model/level.hpp"

namespace gridproof {

Outline Level::outline() const {
  return {written_by([&](TextWriter& out) { writable().write_table(out); })};
}

Replay Level::replay(Moves moves, const ReplayOptions& options) const {
  auto [state, played, refusal] = playable().start_state(options)->play(moves);
  Replay replay{state->status(), played, state->score(), {}, std::move(refusal), {}};
  state->describe(replay);
  return replay;
}

}  // namespace gridproof
