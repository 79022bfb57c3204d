#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"

#include <algorithm>

namespace gridproof::puzzlescript {

PlaySpace::State& PlaySpace::State::operator=(const State& other) {
  if (this == &other) return *this;
  owner_ = other.owner_
               ? other.owner_
               : std::make_shared<const PositionBits>(other.position.begin(), other.position.end());
  position = *owner_;
  is_won = other.is_won;
  return *this;
}

const Board& PlaySpace::board_of(const State& state) const {
  const Board& played = scratch_->machine.board();
  if (state.position.data() == played.bits()) return played;
  std::optional<Board>& spare = scratch_->spare_board;
  if (!spare) spare.emplace(play_.program);
  spare->load(state.position);
  return *spare;
}

/// Throws `Uncertainty` unless all draws give one position, or all win.
PlaySpace::Effect PlaySpace::press_with_every_draw(const State& state, Input input) const {
  DrawSequences& draws = scratch_->draws;
  draws.clear();
  const Effect effect = press(input);
  if (draws.probability() == 1) return effect;
  if (never_rests(effect.ending)) throw Uncertainty(true);

  // It gives up at a sequence that is too unlikely, which limits their number. Wins are few, so
  // each may cost more.
  const double least_probability = effect.ending == Ending::won ? 1.0 / 10'000 : 1.0 / 256;
  const auto next = scratch_->machine.board().position().first(state.position.size());
  const PositionBits expected(next.begin(), next.end());
  while (draws.probability() >= least_probability) {
    if (!draws.advance()) return effect;
    if (play_.options.budget != nullptr) play_.options.budget->check_time();
    reload(state);
    ++scratch_->steps;
    if (press(input) != effect) break;
    if (effect.ending != Ending::won && !std::ranges::equal(next, expected)) break;
  }
  throw Uncertainty(true);
}

int PlaySpace::walk(const State& state, bool predicts, const Walker::Visit& visit) const {
  std::optional<Walker>& walker = scratch_->walker;
  if (!walker) walker.emplace(play_.program, play_.inputs, play_.walks);
  const auto press = [&](Walker::Position position, std::span<const Input> inputs,
                         const Walker::Result& result) {
    press_each({position}, inputs,
               [&](Input input, const State& next) { result(input, next.position, next.is_won); });
  };
  return walker->walk(state.position, predicts, press, visit);
}

int PlaySpace::for_each_macro_move(
    const State& state, const std::function<void(MacroMove, const State&)>& visit) const {
  const int keys = walk(state, true, [&](MacroMove move, Walker::Position next, bool has_won) {
    visit(move, {next, has_won});
  });
  scratch_->steps += keys;
  return std::max(1, keys / static_cast<int>(play_.inputs.size()));
}

std::vector<Input> PlaySpace::moves_to(const State& state,
                                       const std::function<bool(const State&)>& is_wanted) const {
  std::vector<Input> moves;
  walk(state, false, [&](MacroMove move, Walker::Position next, bool has_won) {
    if (moves.empty() && !move.is_walk && is_wanted({next, has_won}))
      moves = scratch_->walker->keys();
  });
  return moves;
}

void PlaySpace::finish_round() const {
  if (std::optional<Walker>& walker = scratch_->walker) walker->report();
}

std::string PlaySpace::action_of(const State& state, Input, const State& next) const {
  const Program& program = play_.program;
  std::string action;
  for (int word = 0; word < program.board_words(); ++word) {
    const Word changed = state.position[word] ^ next.position[word];
    if (changed != 0 && std::ranges::count(program.player.planes, word / program.words) == 0)
      action += action_from(word, changed, changed & next.position[word]);
  }
  return action;
}

Spot PlaySpace::spot_of(const State& state, Input input) const {
  const Program& program = play_.program;
  Spot spot{{}, input < Input::action ? heading_of(offset_of(ordinal(input))) : std::nullopt};
  for (const PlaneId plane : program.player.planes) {
    const std::span<const Word> memory = plane < program.changing ? state.position : program.memory;
    const std::span<const Word> words = memory.subspan(plane * program.words, program.words);
    for_each_bit(words, [&](int index) { spot.cell = program.cells[index]; });
  }
  return spot;
}

}  // namespace gridproof::puzzlescript
