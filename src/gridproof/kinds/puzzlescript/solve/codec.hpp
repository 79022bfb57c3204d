#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include "gridproof/base/machine.hpp"
#include "gridproof/kinds/puzzlescript/fit/program.hpp"

namespace gridproof::puzzlescript {

using PositionBits = std::vector<Word>;

/// Positions as keys, without loss. What never changes is left out, and samples decide how the rest
/// is shortest. A common object gets a bit for each cell where it can change; several on one layer
/// share those bits, and then say which is which. Rare ones go into one list of differences.
class Codec {
 public:
  /// The position does not fit a key. A codec with it as a sample has room.
  struct Overflow : std::exception {
    explicit Overflow(std::span<const Word> words) : position(words.begin(), words.end()) {}
    PositionBits position;
  };

  /// Positions differ from the first sample only under `free_bits`. Keys have `spare_percent` more
  /// room than the samples need. With only one sample, they have room for anything.
  Codec(const Program& program, PositionBits free_bits, std::span<const PositionBits> samples,
        int spare_percent, bool has_bmi2);

  std::size_t key_size() const { return key_size_; }

  /// Throws `Overflow`.
  void pack(std::span<const Word> position, std::span<std::uint8_t> key) const;
  void unpack(std::span<const std::uint8_t> key, std::span<Word> position) const;

 private:
  using Words = std::vector<int>;

  /// One word of cells, with the same word of each plane that shares its bits.
  struct Field {
    Word cells;
    int width;
    int last;
    Words others;
  };

  int count_free(const Words& words) const;
  int differences(const PositionBits& position, const Words& words) const;
  int most_differences(std::span<const PositionBits> samples, const Words& words) const;
  void choose_usual(std::span<const PositionBits> samples, const Words& words);
  std::vector<Field> fields_for(std::span<const int> planes) const;
  void add_fields(std::span<const int> planes, std::span<const PositionBits> samples);
  int bits_for(const PositionBits& position, std::span<const Field> fields) const;

  template <bool kHasBmi2>
  void pack_with(std::span<const Word> position, std::span<std::uint8_t> key) const;
  template <bool kHasBmi2>
  void unpack_with(std::span<const std::uint8_t> key, std::span<Word> position) const;
  GRIDPROOF_WIDE_TARGET void pack_wide(std::span<const Word> position,
                                       std::span<std::uint8_t> key) const;
  GRIDPROOF_WIDE_TARGET void unpack_wide(std::span<const std::uint8_t> key,
                                         std::span<Word> position) const;

  int plane_words_;
  PositionBits free_bits_;
  PositionBits usual_;
  std::vector<Field> fields_;
  Words listed_;
  int entry_bits_ = 0;
  std::size_t key_size_ = 0;
  bool has_bmi2_;
};

}  // namespace gridproof::puzzlescript
