#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "gridproof/base/lanes.hpp"
#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

/// Many positions of one level, one in each lane. It has a `Lanes` for each bit of a `Board`, at
/// the same `Address`. The place of the checkpoint holds the objects at the start of the turn.
class SlicedBoard {
 public:
  SlicedBoard(const Program& program, bool is_wide, std::pmr::memory_resource& memory);

  static std::uint64_t bytes_for(const Program& program) {
    return (program.memory.size() + program.board_words()) * kWordBits * sizeof(Lanes);
  }

  const Program& program() const { return program_; }
  /// Whether the code that works on it may use wide vectors.
  bool is_wide() const { return is_wide_; }

  Address address(PlaneId plane, int cell = 0) const {
    return static_cast<Address>(plane * program_.words * kWordBits + cell);
  }
  const Lanes& operator[](Address address) const { return bits_[address]; }

  /// A bit for each address, which is clear only if no lane in focus has that bit. It has margins.
  const Word* busy() const { return busy_; }
  std::span<const Word> busy(PlaneId plane) const {
    return {busy_ + plane * program_.words, static_cast<std::size_t>(program_.words)};
  }
  bool is_busy(Address address) const { return test_bit(busy_, address); }

  /// Counts work, in operations on a `Lanes`.
  void count_work(std::size_t operations) const { work_ += operations; }
  std::uint64_t work() const { return work_; }

  /// These two return the lanes that change.
  Lanes put(Address address, const Lanes& lanes) {
    set_bit(busy_, address);
    return flip(address, lanes & ~bits_[address]);
  }
  Lanes erase(Address address, const Lanes& lanes) { return flip(address, lanes & bits_[address]); }

  /// Empties a plane of motions or tags.
  void wipe(PlaneId plane) {
    for_each_bit(busy(plane), [&](int cell) { bits_[address(plane, cell)] = {}; });
    std::fill_n(busy_ + plane * program_.words, program_.words, 0);
  }

  /// The lanes in which a cell passes a filter, now or when the positions were loaded.
  Lanes passing(const PlaneFilter& filter, int cell) const {
    return passing(filter, cell, [&](Address at) -> const Lanes& { return bits_[at]; });
  }
  Lanes passing_when_loaded(const PlaneFilter& filter, int cell) const {
    return passing(filter, cell, [&](Address at) -> const Lanes& {
      return at < std::ssize(loaded_) ? loaded_[at] : bits_[at];
    });
  }
  /// Visits the cells that may pass a filter in some lane.
  template <class Visit>
  void for_each_candidate(const PlaneFilter& filter, Visit visit) const {
    for (int word = 0; word < program_.words; ++word) {
      Word cells = filter.needs_all ? busy(program_.everywhere)[word] : 0;
      for (const PlaneId plane : filter.planes)
        cells = filter.needs_all ? cells & busy(plane)[word] : cells | busy(plane)[word];
      while (cells != 0) visit(word * kWordBits + pop_lowest(cells));
    }
  }

  /// Sets one bit of the objects in all lanes, as a part of the positions that `revert` restores.
  void load(Address address, const Lanes& lanes) {
    const bool is_set = lanes.any();
    if (!is_set && !is_busy(address)) return;
    bits_[address] = before(address) = loaded_[address] = lanes;
    for (Word* const words : {busy_, loaded_busy_.data()})
      is_set ? set_bit(words, address) : clear_bit(words, address);
  }
  void revert();

  /// Until `unfocus`, objects count as busy only if one of `lanes` has them, so that rules try
  /// fewer cells. No other lane may be played or read meanwhile.
  void focus_on(const Lanes& lanes);
  void unfocus();

  void begin_turn();
  /// The lanes whose objects differ from those at the start of the turn.
  Lanes changes() const;
  void undo_turn(const Lanes& lanes);

  // One lane's objects, as a `Board` holds them.
  void read(int lane, std::span<Word> objects) const { read(bits_, lane, objects); }
  void read_loaded(int lane, std::span<Word> objects) const { read(loaded_, lane, objects); }
  void write(int lane, std::span<const Word> objects);

 private:
  Lanes flip(Address address, const Lanes& lanes) {
    set_bit(touched_.data(), address);
    count_work(4);
    bits_[address] ^= lanes;
    return lanes;
  }
  Lanes& before(Address address) { return bits_[loaded_.size() + address]; }
  const Lanes& before(Address address) const { return bits_[loaded_.size() + address]; }
  std::span<const Word> touched_objects() const { return {touched_.data(), loaded_busy_.size()}; }
  void read(std::span<const Lanes> bits, int lane, std::span<Word> objects) const;

  template <class Read>
  Lanes passing(const PlaneFilter& filter, int cell, Read read_at) const {
    Lanes lanes = filter.needs_all ? Lanes::all() : Lanes();
    for (const PlaneId plane : filter.planes) {
      const Lanes& own = read_at(address(plane, cell));
      filter.needs_all ? lanes &= own : lanes |= own;
    }
    return lanes;
  }

  const Program& program_;
  bool is_wide_;
  std::pmr::vector<Lanes> bits_;
  std::pmr::vector<Lanes> loaded_;
  std::vector<Word> busy_with_margins_;
  Word* busy_;
  std::vector<Word> loaded_busy_;
  std::vector<Word> busy_out_of_focus_;
  mutable std::uint64_t work_ = 0;
  std::vector<Word> touched_;  // the addresses that may have changed since the last `revert`
};

}  // namespace gridproof::puzzlescript
