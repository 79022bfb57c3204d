#include "gridproof/kinds/puzzlescript/solve/codec.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "gridproof/base/bit_packing.hpp"

namespace gridproof::puzzlescript {

Codec::Codec(std::span<const Word> free_bits, int plane_words, std::span<const Position> samples,
             bool has_bmi2)
    : free_bits_(free_bits.begin(), free_bits.end()), usual_(samples.front()), has_bmi2_(has_bmi2) {
  // A key this short gains little from a list, which is slower.
  constexpr int kShortKeyBits = 128;
  const auto count_free = [&](std::span<const int> words) {
    int count = 0;
    for (const int word : words) count += std::popcount(free_bits_[word]);
    return count;
  };
  const auto most_differences = [&](std::span<const int> words) {
    int most = 0;
    for (const Position& sample : samples) most = std::max(most, differences(sample, words));
    return most;
  };
  std::vector<std::vector<int>> planes((free_bits.size() + plane_words - 1) / plane_words);
  std::vector<int> all_words;
  for (int word = 0; word < std::ssize(free_bits); ++word) {
    if (free_bits[word] != 0) planes[word / plane_words].push_back(all_words.emplace_back(word));
  }
  const auto entry_bits_for = [](std::size_t words) {
    return static_cast<int>(std::bit_width(words * kWordBits));
  };

  const bool can_list = samples.size() > 1 && count_free(all_words) > kShortKeyBits;
  for (const std::vector<int>& words : planes) {
    // What moves about differs least from an empty plane, and what is used up from a full one.
    const int from_first = most_differences(words);
    for (const int word : words) usual_[word] &= ~free_bits[word];
    if (from_first < most_differences(words)) {
      for (const int word : words) usual_[word] = samples.front()[word];
    }
    if (can_list &&
        3 * most_differences(words) * entry_bits_for(all_words.size()) < 2 * count_free(words)) {
      listed_.insert(listed_.end(), words.begin(), words.end());
    } else {
      for (const int word : words) add_field(word);
    }
  }

  entry_bits_ = entry_bits_for(listed_.size());
  most_entries_ = most_differences(listed_) * 5 / 4 + 1;
  if (most_entries_ * entry_bits_ >= count_free(listed_)) {
    for (const int word : std::exchange(listed_, {})) add_field(word);
    most_entries_ = 0;
  }
  int bits = most_entries_ * entry_bits_;
  for (const Field& field : fields_) bits += field.width;
  key_size_ = std::max(1, (bits + 7) / 8);
}

int Codec::differences(const Position& position, std::span<const int> words) const {
  int count = 0;
  for (const int word : words) {
    if (const Word differing = (position[word] ^ usual_[word]) & free_bits_[word])
      count += std::popcount(differing);
  }
  return count;
}

void Codec::add_field(int word) {
  fields_.push_back({word, std::popcount(free_bits_[word]), free_bits_[word]});
  usual_[word] &= ~free_bits_[word];
}

template <bool kHasBmi2>
void Codec::pack_with(std::span<const Word> position, std::span<std::uint8_t> key) const {
  BitWriter out(key);
  for (const Field& field : fields_)
    out.write(gather_bits<kHasBmi2>(position[field.word], field.mask), field.width);
  int room = most_entries_;
  for (Word first_entry = 1; const int word : listed_) {
    for (Word differing = position[word] ^ usual_[word]; differing != 0;) {
      if (--room < 0) throw Overflow(position);
      out.write(first_entry + pop_lowest(differing), entry_bits_);
    }
    first_entry += kWordBits;
  }
  out.finish();
}

template <bool kHasBmi2>
void Codec::unpack_with(std::span<const std::uint8_t> key, std::span<Word> position) const {
  std::ranges::copy(usual_, position.begin());
  BitReader in(key);
  for (const Field& field : fields_)
    position[field.word] |= scatter_bits<kHasBmi2>(in.read(field.width), field.mask);
  for (int i = 0; i < most_entries_; ++i) {
    const Word entry = in.read(entry_bits_);
    if (entry == 0) break;
    position[listed_[(entry - 1) / kWordBits]] ^= bit(static_cast<int>((entry - 1) % kWordBits));
  }
}

void Codec::pack(std::span<const Word> position, std::span<std::uint8_t> key) const {
  has_bmi2_ ? pack_with<true>(position, key) : pack_with<false>(position, key);
}

void Codec::unpack(std::span<const std::uint8_t> key, std::span<Word> position) const {
  has_bmi2_ ? unpack_with<true>(key, position) : unpack_with<false>(key, position);
}

}  // namespace gridproof::puzzlescript
