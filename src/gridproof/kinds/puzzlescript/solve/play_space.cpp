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
