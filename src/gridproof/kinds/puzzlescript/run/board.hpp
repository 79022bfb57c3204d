#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// A program's memory, as play changes it. Most planes hold a thing or two, so each has a note of
/// the words that are worth a look.
class Board {
 public:
  /// The objects that can change, to go back to.
  struct Snapshot {
    std::vector<Word> objects;
    std::vector<WordSet> busy;
  };

  explicit Board(const Program& program)
      : program_(program),
        words_(program.words),
        storage_(program.memory.size() + 2 * margin()),
        bits_(storage_.data() + margin()),
        busy_(program.memory.size() / words_) {
    std::ranges::copy(program.memory, bits_);
    note_busy_words(static_cast<int>(busy_.size()));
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

  /// All other words of the plane are empty. Whoever adds to a plane adds to this.
  WordSet& busy(PlaneId id) { return busy_[id]; }

  void put(PlaneId id, int cell) {
    set_bit(plane(id), cell);
    busy_[id] |= only_word(cell / kWordBits);
  }

  /// The objects that can change.
  std::span<Word> objects() { return {bits_, static_cast<std::size_t>(program_.board_words())}; }
  std::span<Word> checkpoint() { return {bits_ + program_.board_words(), objects().size()}; }
  Word& draws() { return bits_[2 * program_.board_words()]; }

  /// All three, which is all that lasts from turn to turn.
  std::span<Word> position() { return {bits_, 2 * objects().size() + 1}; }

  /// Takes a position, or as much of one as is given.
  void load(std::span<const Word> words) {
    std::ranges::copy(words, bits_);
    note_busy_words(program_.changing);
  }

  void save(Snapshot& snapshot) const {
    snapshot.objects.assign(bits_, bits_ + program_.board_words());
    snapshot.busy.assign(busy_.begin(), busy_.begin() + program_.changing);
  }

  void restore(const Snapshot& snapshot) {
    std::ranges::copy(snapshot.objects, bits_);
    std::ranges::copy(snapshot.busy, busy_.begin());
  }

  void wipe(PlaneId id) {
    for_each_word(std::exchange(busy_[id], 0), words_, [&](int word) { plane(id)[word] = 0; });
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
      const WordSet words = busy(condition.subject) & (busy(condition.place) | flip);
      Word found = 0;
      for_each_word(words, words_, [&](int word) {
        found |= passing(condition.subject, word) & (passing(condition.place, word) ^ flip);
      });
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

  void note_busy_words(int planes) {
    for (int id = 0; id < planes; ++id)
      busy_[id] = busy_words({plane(id), static_cast<std::size_t>(words_)});
  }

  WordSet busy(const PlaneFilter& filter) const {
    WordSet words = filter.planes.empty() ? busy_[program_.everywhere] : 0;
    for (const PlaneId id : filter.planes) words |= busy_[id];
    return words;
  }

  const Program& program_;
  int words_;
  std::vector<Word> storage_;
  Word* bits_;
  std::vector<WordSet> busy_;
};

}  // namespace gridproof::puzzlescript
