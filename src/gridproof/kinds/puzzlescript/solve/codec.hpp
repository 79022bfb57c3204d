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

/// Packs positions into keys without loss. Constant bits are left out, and sample positions decide
/// how to encode the rest. A common object gets a bit for each cell where it can change. Common
/// objects of one layer can share those bits, with further bits to tell them apart. Rare objects go
/// into a list of differences from a baseline position.
class Codec {
 public:
  /// Thrown if a position does not fit in a key. It fits a new codec that has it as a sample.
  struct Overflow : std::exception {
    explicit Overflow(std::span<const Word> words) : position(words.begin(), words.end()) {}
    PositionBits position;
  };

  /// Positions may differ from the first sample only in `free_bits`. Keys have `spare_percent` more
  /// room than the samples need. With only one sample, they have room for any position.
  Codec(const Program& program, PositionBits free_bits, std::span<const PositionBits> samples,
        int spare_percent, bool has_bmi2);

  std::size_t key_size() const { return key_size_; }

  /// The same encoding in keys that are a few times as long, or just long enough for any position.
  Codec with_more_room() const;

  /// Throws `Overflow`.
  void pack(std::span<const Word> position, std::span<std::uint8_t> key) const;
  void unpack(std::span<const std::uint8_t> key, std::span<Word> position) const;

 private:
  using Words = std::vector<int>;

  /// One word's worth of cells. `others` and `last` index that word in each plane that shares it.
  struct Field {
    Word cells;
    int width;
    int last;
    Words others;
  };

  int count_free(const Words& words) const;
  int differences(const PositionBits& position, const Words& words) const;
  int most_differences(std::span<const PositionBits> samples, const Words& words) const;
  void choose_baseline(std::span<const PositionBits> samples, const Words& words);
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
  PositionBits baseline_;
  std::vector<Field> fields_;
  Words listed_;
  int entry_bits_ = 0;
  std::size_t key_size_ = 0;
  bool has_bmi2_;
};

}  // namespace gridproof::puzzlescript
