#include "gridproof/kinds/puzzlescript/sliced/sliced_board.hpp"

#include <bit>
#include <utility>

namespace gridproof::puzzlescript {

SlicedBoard::SlicedBoard(const Program& program, bool is_wide, std::pmr::memory_resource& memory)
    : program_(program),
      is_wide_(is_wide),
      bits_(program.memory.size() * kWordBits, &memory),
      loaded_(static_cast<std::size_t>(program.board_words()) * kWordBits, &memory),
      busy_with_margins_(program.memory.size() + 2 * (program.words + std::size_t{2})),
      busy_(busy_with_margins_.data() + program.words + 2),
      loaded_busy_(program.board_words()),
      busy_out_of_focus_(program.board_words()),
      touched_(program.memory.size()) {
  const Address first_constant = address(program.nowhere);
  for_each_bit(program.memory, [&](Address at) {
    if (at < std::ssize(loaded_)) load(at, Lanes::all());
    if (at >= first_constant) put(at, Lanes::all());
  });
}

void SlicedBoard::revert() {
  run_vectorised(is_wide_, [&] {
    for_each_bit(touched_objects(), [&](Address at) { bits_[at] = before(at) = loaded_[at]; });
  });
  std::ranges::fill(touched_, 0);
  std::ranges::copy(loaded_busy_, busy_);
}

void SlicedBoard::focus_on(const Lanes& lanes) {
  run_vectorised(is_wide_, [&] {
    for (int word = 0; word < program_.board_words(); ++word) {
      Word idle = 0;
      for (Word rest = busy_[word]; rest != 0;) {
        const int at = pop_lowest(rest);
        idle |= Word{!(bits_[word * kWordBits + at] & lanes).any()} << at;
      }
      count_work(std::popcount(busy_[word]));
      busy_[word] ^= idle;
      busy_out_of_focus_[word] |= idle;
    }
  });
}

void SlicedBoard::unfocus() {
  for (int word = 0; word < program_.board_words(); ++word)
    busy_[word] |= std::exchange(busy_out_of_focus_[word], 0);
}

void SlicedBoard::begin_turn() {
  run_vectorised(is_wide_, [&] {
    for_each_bit(touched_objects(), [&](Address at) { before(at) = bits_[at]; });
  });
}

Lanes SlicedBoard::changes() const {
  Lanes result;
  run_vectorised(is_wide_, [&] {
    Lanes changed;
    for_each_bit(touched_objects(), [&](Address at) { changed |= bits_[at] ^ before(at); });
    result = changed;
  });
  return result;
}

void SlicedBoard::undo_turn(const Lanes& lanes) {
  if (!lanes.any()) return;
  run_vectorised(is_wide_, [&] {
    for_each_bit(touched_objects(),
                 [&](Address at) { bits_[at] ^= (bits_[at] ^ before(at)) & lanes; });
  });
}

void SlicedBoard::read(std::span<const Lanes> bits, int lane, std::span<Word> objects) const {
  for (int word = 0; word < program_.board_words(); ++word) {
    Word own = 0;
    for (Word rest = busy_[word]; rest != 0;) {
      const int at = pop_lowest(rest);
      own |= Word{bits[word * kWordBits + at].has(lane)} << at;
    }
    objects[word] = own;
  }
}

void SlicedBoard::write(int lane, std::span<const Word> objects) {
  std::vector<Word> differences(objects.size());
  read(lane, differences);
  for (std::size_t word = 0; word < objects.size(); ++word) {
    differences[word] ^= objects[word];
    busy_[word] |= objects[word];
  }
  const Lanes own = Lanes::only(lane);
  for_each_bit(differences, [&](Address at) { flip(at, own); });
}

}  // namespace gridproof::puzzlescript
