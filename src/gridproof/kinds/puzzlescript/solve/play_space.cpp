#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"

#include <algorithm>
#include <bit>

namespace gridproof::puzzlescript {

std::string PlaySpace::deed_of(const State& state, Input, const State& next) const {
  const Program& program = play_.program;
  std::string deed;
  for (int word = 0; word < program.board_words(); ++word) {
    const Word changed = state.position[word] ^ next.position[word];
    if (changed != 0 && std::ranges::count(program.player.planes, word / program.words) == 0)
      deed += deed_from(word, changed, changed & next.position[word]);
  }
  return deed;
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
