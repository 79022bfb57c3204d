#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// The bit planes of a level in play. Most planes are nearly empty, so each has a mask of its busy
/// words, which are those that may be nonzero.
class Board {
 public:
  /// A copy of the planes of the objects that can change, with their masks of busy words.
  using Snapshot = std::vector<Word>;

  explicit Board(const Program& program)
      : program_(program),
        words_(program.words),
        changing_(program.changing),
        object_words_(program.board_words()),
        storage_(program.memory.size() + planes() + 2 * margin()),
        bits_(storage_.data() + margin() + planes()) {
    std::ranges::copy(program.memory, bits_);
    find_busy_words(planes());
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  ~Board() = default;

  const Program& program() const { return program_; }
  int words() const { return static_cast<int>(words_); }

  /// The planes have margins, so it is safe to read, or to OR in zeros, a little beyond either end.
  Word* bits() { return bits_; }
  const Word* bits() const { return bits_; }
  Word* plane(PlaneId id) { return bits_ + id * words_; }
  const Word* plane(PlaneId id) const { return bits_ + id * words_; }

  /// The plane's other words are zero. Code that sets a bit in the plane must add its word here.
  WordSet& busy(PlaneId id) { return bits_[-1 - id]; }
  WordSet busy(PlaneId id) const { return bits_[-1 - id]; }

  void put(PlaneId id, int cell) {
    set_bit(plane(id), cell);
    busy(id) |= only_word(cell / kWordBits);
  }

  /// The planes of the objects that can change, their checkpoint, and the count of random draws.
  std::span<Word> objects() { return {bits_, static_cast<std::size_t>(object_words_)}; }
  std::span<Word> checkpoint() { return {bits_ + object_words_, objects().size()}; }
  Word& draws() { return bits_[2 * object_words_]; }

  /// The objects, the checkpoint and the count together. Nothing else lasts from turn to turn.
  std::span<Word> position() { return {bits_, 2 * objects().size() + 1}; }

  /// Loads a position, or just its first words.
  void load(std::span<const Word> words) {
    std::ranges::copy(words, bits_);
    find_busy_words(changing_);
  }

  Snapshot snapshot() const { return {bits_ - changing_, bits_ + object_words_}; }
  /// Overwrites an earlier snapshot, which must have the right size.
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
    // By De Morgan's law, a cell has all the objects if it lacks none of them.
    const Word flip = filter.needs_all ? ~Word{0} : 0;
    Word cells = 0;
    for (const PlaneId id : filter.planes) cells |= plane(id)[word] ^ flip;
    return filter.needs_all ? ~cells & plane(program_.everywhere)[word] : cells;
  }

  bool meets_win_conditions() const {
    for (const PlaneCondition& condition : program_.win_conditions) {
      if (has_witness(condition) != (condition.amount == WinCondition::Amount::some)) return false;
    }
    return !program_.win_conditions.empty();
  }

  /// Lists a cell's objects from the bottom layer up.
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

  void find_busy_words(int planes) {
    for (int id = 0; id < planes; ++id)
      busy(id) = busy_words({plane(id), static_cast<std::size_t>(words_)});
  }

  /// Whether some subject is on a place. For an `all` condition, whether some subject is not.
  bool has_witness(const PlaneCondition& condition) const {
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
  // The busy masks lie just before the planes, in reverse order, so that a snapshot is one copy.
  std::vector<Word> storage_;
  Word* bits_;
};

}  // namespace gridproof::puzzlescript
