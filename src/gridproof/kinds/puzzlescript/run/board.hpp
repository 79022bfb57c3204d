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
  /// The objects that can change and their notes, to go back to.
  using Snapshot = std::vector<Word>;

  explicit Board(const Program& program)
      : program_(program),
        words_(program.words),
        changing_(program.changing),
        object_words_(program.board_words()),
        storage_(program.memory.size() + planes() + 2 * margin()),
        bits_(storage_.data() + margin() + planes()) {
    std::ranges::copy(program.memory, bits_);
    note_busy_words(planes());
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  const Program& program() const { return program_; }
  int words() const { return static_cast<int>(words_); }

  /// Reading or adding nothing a little beyond either end is safe.
  Word* bits() { return bits_; }
  const Word* bits() const { return bits_; }
  Word* plane(PlaneId id) { return bits_ + id * words_; }
  const Word* plane(PlaneId id) const { return bits_ + id * words_; }

  /// All other words of the plane are empty. Whoever adds to a plane adds to this.
  WordSet& busy(PlaneId id) { return bits_[-1 - id]; }
  WordSet busy(PlaneId id) const { return bits_[-1 - id]; }

  void put(PlaneId id, int cell) {
    set_bit(plane(id), cell);
    busy(id) |= only_word(cell / kWordBits);
  }

  /// The objects that can change.
  std::span<Word> objects() { return {bits_, static_cast<std::size_t>(object_words_)}; }
  std::span<Word> checkpoint() { return {bits_ + object_words_, objects().size()}; }
  Word& draws() { return bits_[2 * object_words_]; }

  /// All three, which is all that lasts from turn to turn.
  std::span<Word> position() { return {bits_, 2 * objects().size() + 1}; }

  /// Takes a position, or as much of one as is given.
  void load(std::span<const Word> words) {
    std::ranges::copy(words, bits_);
    note_busy_words(changing_);
  }

  Snapshot snapshot() const { return {bits_ - changing_, bits_ + object_words_}; }
  /// Over an earlier one.
  void save(Snapshot& snapshot) const {
    std::copy_n(bits_ - changing_, snapshot.size(), snapshot.begin());
  }
  void restore(const Snapshot& snapshot) { std::ranges::copy(snapshot, bits_ - changing_); }
  std::span<const Word> objects_in(const Snapshot& snapshot) const {
    return std::span(snapshot).subspan(changing_);
  }
  bool differs_from(const Snapshot& snapshot) {
    return !std::ranges::equal(objects(), objects_in(snapshot));
  }

  void wipe(PlaneId id) {
    for_each_word(std::exchange(busy(id), 0), words(), [&](int word) { plane(id)[word] = 0; });
  }

  Word passing(const PlaneFilter& filter, int word) const {
    if (filter.planes.size() == 1) return plane(filter.planes.front())[word];
    // All of them are there if none is missing.
    const Word flip = filter.needs_all ? ~Word{0} : 0;
    Word cells = 0;
    for (const PlaneId id : filter.planes) cells |= plane(id)[word] ^ flip;
    return filter.needs_all ? ~cells & plane(program_.everywhere)[word] : cells;
  }

  bool meets_win_conditions() const {
    for (const PlaneCondition& condition : program_.win_conditions) {
      if (has_instance(condition) != (condition.amount == WinCondition::Amount::some)) return false;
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
  int planes() const { return static_cast<int>(program_.memory.size()) / words(); }
  std::size_t margin() const { return words_ + 2; }

  void note_busy_words(int planes) {
    for (int id = 0; id < planes; ++id)
      busy(id) = busy_words({plane(id), static_cast<std::size_t>(words_)});
  }

  /// Whether a subject is on a place; or for `all`, off one.
  bool has_instance(const PlaneCondition& condition) const {
    const Word flip = condition.amount == WinCondition::Amount::all ? ~Word{0} : 0;
    return std::ranges::any_of(condition.words, [&](int word) {
      const Word subjects = passing(condition.subject, word);
      return subjects != 0 && (subjects & (passing(condition.place, word) ^ flip)) != 0;
    });
  }

  const Program& program_;
  std::ptrdiff_t words_;
  int changing_;
  int object_words_;
  // The notes lie just before the planes, backwards, so that a snapshot is one copy.
  std::vector<Word> storage_;
  Word* bits_;
};

}  // namespace gridproof::puzzlescript
