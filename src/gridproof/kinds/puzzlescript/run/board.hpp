#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// A program's memory, as play changes it.
class Board {
 public:
  explicit Board(const Program& program)
      : program_(program),
        words_(program.words),
        storage_(program.memory.size() + 2 * margin()),
        bits_(storage_.data() + margin()),
        is_used_(program.memory.size() / words_, 1) {
    std::ranges::copy(program.memory, bits_);
    std::fill(&is_used_[program.first_motion], &is_used_[program.everywhere], 0);
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  const Program& program() const { return program_; }
  int words() const { return words_; }

  /// Reading or adding nothing a little beyond either end is safe.
  Word* bits() { return bits_; }
  const Word* bits() const { return bits_; }
  Word* plane(PlaneId id) { return bits_ + id * words_; }
  const Word* plane(PlaneId id) const { return bits_ + id * words_; }

  /// False only for a plane that is empty. Whoever adds to a plane sets it.
  std::uint8_t& is_used(PlaneId id) { return is_used_[id]; }

  /// The objects that can change.
  std::span<Word> objects() { return {bits_, static_cast<std::size_t>(program_.board_words())}; }
  std::span<Word> checkpoint() { return {bits_ + program_.board_words(), objects().size()}; }
  Word& draws() { return bits_[2 * program_.board_words()]; }

  /// All three, which is all that lasts from turn to turn.
  std::span<Word> position() { return {bits_, 2 * objects().size() + 1}; }

  /// Takes a position, or as much of one as is given.
  void load(std::span<const Word> words) {
    const Word* from = words.data();
    Word* to = bits_;
    std::uint8_t* const is_used = is_used_.data();
    for (int id = 0, planes = program_.changing, size = words_; id < planes; ++id) {
      Word any = 0;
      for (const Word* const end = from + size; from != end;) any |= * to++ = *from++;
      is_used[id] = any != 0 ? 1 : 0;
    }
    if (words.size() > objects().size()) std::ranges::copy(words.subspan(objects().size()), to);
  }

  void wipe(PlaneId id) {
    if (std::exchange(is_used_[id], 0) != 0) std::fill_n(plane(id), words_, 0);
  }

  Word passing(const PlaneFilter& filter, int word) const {
    Word cells = filter.needs_all ? plane(program_.everywhere)[word] : 0;
    for (const PlaneId id : filter.planes)
      cells = filter.needs_all ? cells & plane(id)[word] : cells | plane(id)[word];
    return cells;
  }

  bool meets_win_conditions() const {
    for (const PlaneCondition& condition : program_.win_conditions) {
      const Word flip = condition.amount == WinCondition::Amount::all ? ~Word{0} : 0;
      Word found = 0;
      for (int i = 0; i < words_; ++i)
        found |= passing(condition.subject, i) & (passing(condition.place, i) ^ flip);
      if ((found != 0) != (condition.amount == WinCondition::Amount::some)) return false;
    }
    return !program_.win_conditions.empty();
  }

  /// From the bottom layer up.
  Features objects_at(Cell cell) const {
    Features found;
    for (Feature object = 0; object < program_.game.object_count(); ++object) {
      if (test_bit(plane(program_.plane_of[object]), program_.geometry.index(cell)))
        found.push_back(object);
    }
    return found;
  }

 private:
  std::size_t margin() const { return words_ + 2; }

  const Program& program_;
  int words_;
  std::vector<Word> storage_;
  Word* bits_;
  std::vector<std::uint8_t> is_used_;
};

}  // namespace gridproof::puzzlescript
