#include "gridproof/kinds/puzzlescript/sliced/sliced_codec.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace gridproof::puzzlescript {
namespace {

/// The number in a list's entry is handled as two digits, each with a `Lanes` for every value.
constexpr int kLowBits = 4;
constexpr int kLowValues = 1 << kLowBits;

/// From the lanes that have each value to the binary digits of the values.
void encode_digits(std::span<Lanes> by_value, std::span<Lanes> digits) {
  std::size_t count = by_value.size();
  for (Lanes& digit : digits) {
    Lanes odd;
    for (std::size_t value = 0; value < count; value += 2) {
      const Lanes next = value + 1 < count ? by_value[value + 1] : Lanes();
      odd |= next;
      by_value[value / 2] = by_value[value] | next;
    }
    digit = odd;
    count = (count + 1) / 2;
  }
}

/// The reverse. `by_value` must have room for every value.
void decode_digits(std::span<const Lanes> digits, const Lanes& lanes, std::span<Lanes> by_value) {
  by_value[0] = lanes;
  for (std::size_t count = 1; const Lanes& digit : digits) {
    for (std::size_t value = 0; value < count; ++value) {
      by_value[count + value] = by_value[value] & digit;
      by_value[value] &= ~digit;
    }
    count *= 2;
  }
}

}  // namespace

SlicedCodec::SlicedCodec(const KeyFormat& format, SlicedBoard& board)
    : format_(format),
      board_(board),
      shared_bits_(8 * static_cast<int>(format.layout.shared_size())),
      rows_(static_cast<std::size_t>(words_for(8 * static_cast<int>(format.layout.size))) *
            kWordBits),
      unpacked_rows_(format.layout.has_variants() ? shared_bits_ : 0) {
  for (const KeyFormat::List& list : format.lists) {
    const std::size_t numbers = std::size_t{1} << std::max(list.entry_bits, kLowBits);
    differences_.resize(std::max(differences_.size(), list.bits.size() + kLowValues));
    numbers_.resize(differences_.size());
    by_high_part_.resize(std::max(by_high_part_.size(), numbers / kLowValues));
  }
}

void SlicedCodec::set_key(int lane, Key key) {
  for (int word = 0; word < key_words(); ++word) {
    const std::size_t first = word * sizeof(Word);
    const std::size_t count = std::min(sizeof(Word), key.size() - first);
    Word bits = 0;
    if (key.size() >= sizeof(Word)) {
      bits = word_at(&key[first + count - sizeof(Word)]) >> 8 * (sizeof(Word) - count);
    } else {
      for (std::size_t at = 0; at < count; ++at) bits |= Word{key[at]} << 8 * at;
    }
    rows_[row_of(lane, word)].set_word(lane / kWordBits, bits);
  }
}

void SlicedCodec::transpose_rows() {
  for (std::size_t first = 0; first < rows_.size(); first += kWordBits)
    transpose(std::span(rows_).subspan(first).first<kWordBits>());
}

SlicedCodec::Packing SlicedCodec::pack() {
  Packing packing;
  run_vectorised(board_.is_wide(), [&] {
    Lanes overflowing;
    std::ranges::fill(rows_, Lanes());
    board_.count_work(10 * rows_.size() + 6 * format_.choices.size());
    for (const KeyFormat::Choice& choice : format_.choices) {
      Lanes taken;
      for (unsigned number = 1; const Address address : choice.objects) {
        overflowing |= taken & board_[address];
        taken |= board_[address];
        for (unsigned ones = number++; ones != 0;)
          rows_[choice.first_bit + pop_lowest(ones)] |= board_[address];
      }
    }
    for (const KeyFormat::List& list : format_.lists) overflowing |= pack_list(list);
    Lanes differing = unpacked_rows_.empty() ? Lanes::all() : Lanes();
    for (std::size_t row = 0; row < unpacked_rows_.size(); ++row)
      differing |= rows_[row] ^ unpacked_rows_[row];
    packing = {overflowing, ~differing};
    transpose_rows();
  });
  return packing;
}

/// Each pass takes the first difference that is left in each lane.
Lanes SlicedCodec::pack_list(const KeyFormat::List& list) {
  std::size_t count = 0;
  for (int number = 1; const auto [address, is_usually_set] : list.bits) {
    if (is_usually_set || board_.is_busy(address)) {
      differences_[count] = is_usually_set ? ~board_[address] : board_[address];
      numbers_[count] = number;
      count += differences_[count].any() ? 1 : 0;
    }
    ++number;
  }
  const int low_bits = std::min(list.entry_bits, kLowBits);
  const std::span by_high_part = std::span(by_high_part_).first(list.bits.size() / kLowValues + 1);
  for (int entry = 0; entry < list.entries && count > 0; ++entry) {
    std::array<Lanes, kLowValues> by_low_part;
    std::ranges::fill(by_high_part, Lanes());
    Lanes served;
    board_.count_work(80 + 6 * count);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Lanes taken = differences_[i] & ~served;
      const Lanes left = differences_[i] ^ taken;
      const auto number = static_cast<unsigned>(numbers_[i]);
      served |= taken;
      by_low_part[number % kLowValues] |= taken;
      by_high_part[number / kLowValues] |= taken;
      differences_[kept] = left;
      numbers_[kept] = numbers_[i];
      kept += left.any() ? 1 : 0;
    }
    count = kept;
    const std::span digits =
        std::span(rows_).subspan(list.first_bit + entry * list.entry_bits, list.entry_bits);
    encode_digits(by_low_part, digits.first(low_bits));
    encode_digits(by_high_part, digits.subspan(low_bits));
  }
  Lanes overflowing;
  for (const Lanes& left : std::span(differences_).first(count)) overflowing |= left;
  return overflowing;
}

void SlicedCodec::unpack(int lanes) {
  board_.revert();
  run_vectorised(board_.is_wide(), [&] {
    transpose_rows();
    std::copy_n(rows_.begin(), unpacked_rows_.size(), unpacked_rows_.begin());
    const Lanes used = Lanes::first(lanes);
    for (const KeyFormat::Choice& choice : format_.choices) {
      const auto digits = static_cast<int>(std::bit_width(choice.objects.size()));
      for (unsigned number = 1; const Address address : choice.objects) {
        Lanes own = used;
        for (int digit = 0; digit < digits; ++digit)
          own &= Lanes(rows_[choice.first_bit + digit]) ^= (number >> digit & 1) - Word{1};
        board_.load(address, own);
        ++number;
      }
    }
    for (const KeyFormat::List& list : format_.lists) unpack_list(list, used);
  });
}

void SlicedCodec::unpack_list(const KeyFormat::List& list, const Lanes& lanes) {
  const int low_bits = std::min(list.entry_bits, kLowBits);
  const std::size_t high_parts = list.bits.size() / kLowValues + 1;
  if (list.entries > 0) std::fill_n(differences_.begin(), high_parts * kLowValues, Lanes());
  for (int entry = 0; entry < list.entries; ++entry) {
    const std::span digits =
        std::span(rows_).subspan(list.first_bit + entry * list.entry_bits, list.entry_bits);
    std::array<Lanes, kLowValues> by_low_part;
    decode_digits(digits.first(low_bits), lanes, by_low_part);
    decode_digits(digits.subspan(low_bits), lanes, by_high_part_);
    for (std::size_t high = 0; high < high_parts; ++high) {
      if (!by_high_part_[high].any()) continue;
      for (std::size_t low = 0; low < kLowValues; ++low)
        differences_[high * kLowValues + low] |= by_high_part_[high] & by_low_part[low];
    }
  }
  for (int number = 1; const auto [address, is_usually_set] : list.bits) {
    const Lanes differing = list.entries > 0 ? differences_[number++] : Lanes();
    if (is_usually_set || list.entries > 0 || board_.is_busy(address))
      board_.load(address, is_usually_set ? lanes & ~differing : differing);
  }
}

}  // namespace gridproof::puzzlescript
