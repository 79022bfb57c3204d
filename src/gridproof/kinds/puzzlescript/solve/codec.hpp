#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include "gridproof/base/bits.hpp"

namespace gridproof::puzzlescript {

using Position = std::vector<Word>;

/// Positions as keys, without loss. What never changes is left out. A plane goes in as a bit for
/// each cell that can change, or else as its differences from a usual plane, in one short list that
/// all such planes share. Samples decide which is shorter.
class Codec {
 public:
  /// The position has too many differences for the list. A codec with it as a sample has room.
  struct Overflow : std::exception {
    explicit Overflow(std::span<const Word> words) : position(words.begin(), words.end()) {}
    Position position;
  };

  /// Positions differ from the first sample only under `free_bits`. With no others, nothing is
  /// listed.
  Codec(std::span<const Word> free_bits, int plane_words, std::span<const Position> samples,
        bool has_bmi2);

  std::size_t key_size() const { return key_size_; }

  /// Throws `Overflow`.
  void pack(std::span<const Word> position, std::span<std::uint8_t> key) const;
  void unpack(std::span<const std::uint8_t> key, std::span<Word> position) const;

 private:
  struct Field {
    int word;
    int width;
    Word mask;
  };

  int differences(const Position& position, std::span<const int> words) const;
  void add_field(int word);
  template <bool kHasBmi2>
  void pack_with(std::span<const Word> position, std::span<std::uint8_t> key) const;
  template <bool kHasBmi2>
  void unpack_with(std::span<const std::uint8_t> key, std::span<Word> position) const;

  Position free_bits_;
  Position usual_;
  std::vector<Field> fields_;
  std::vector<int> listed_;  // words
  int entry_bits_ = 0;
  int most_entries_ = 0;
  std::size_t key_size_ = 0;
  bool has_bmi2_;
};

}  // namespace gridproof::puzzlescript
