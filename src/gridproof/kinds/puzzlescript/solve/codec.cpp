#include "gridproof/kinds/puzzlescript/solve/codec.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "gridproof/base/bit_packing.hpp"

namespace gridproof::puzzlescript {

Codec::Codec(const Program& program, PositionBits free_bits, std::span<const PositionBits> samples,
             int spare_percent, bool has_bmi2)
    : plane_words_(program.words),
      free_bits_(std::move(free_bits)),
      baseline_(samples.front()),
      has_bmi2_(has_bmi2) {
  // An entry in the list of differences is a bit's number, counted from 1. A 0 ends the list.
  const auto entry_bits_for = [](const Words& words) {
    return static_cast<int>(std::bit_width(words.size() * kWordBits));
  };
  Words all_words;
  std::map<int, Words> words_by_plane;
  for (int word = 0; word < std::ssize(free_bits_); ++word) {
    if (free_bits_[word] != 0)
      words_by_plane[word / plane_words_].push_back(all_words.emplace_back(word));
  }
  // A short key gains little from compression, which is slower and can overflow.
  constexpr int kShortKeyBits = 160;
  const bool is_plain = samples.size() == 1 || count_free(all_words) <= kShortKeyBits;

  std::vector<int> layer_of(program.changing);
  for (int layer = 0; layer < std::ssize(program.layers); ++layer) {
    for (const PlaneId plane : program.layers[layer].objects) layer_of[plane] = layer;
  }
  std::map<int, std::vector<int>> common_by_layer;
  for (const auto& [plane, words] : words_by_plane) {
    choose_baseline(samples, words);
    if (is_plain || plane >= program.changing) {
      add_fields({&plane, 1}, samples);
    } else if (2 * most_differences(samples, words) * entry_bits_for(all_words) <
               count_free(words)) {
      listed_.insert(listed_.end(), words.begin(), words.end());
    } else {
      common_by_layer[layer_of[plane]].push_back(plane);
    }
  }
  for (const auto& [layer, planes] : common_by_layer) add_fields(planes, samples);
  entry_bits_ = entry_bits_for(listed_);

  int fixed = 0;
  int most = 0;
  for (const Field& field : fields_) fixed += field.width;
  for (const PositionBits& sample : samples)
    most = std::max(most, bits_for(sample, fields_) + entry_bits_ * differences(sample, listed_));
  key_size_ = std::max(1, (most + (most - fixed) * spare_percent / 100 + entry_bits_ + 7) / 8);
}

Codec Codec::with_more_room() const {
  constexpr std::size_t kSpareBytes = 48;
  const std::size_t most_bits =
      bits_for(free_bits_, fields_) + entry_bits_ * (count_free(listed_) + 1);
  Codec roomy = *this;
  roomy.key_size_ = std::max(key_size_, std::min(2 * key_size_ + kSpareBytes, (most_bits + 7) / 8));
  return roomy;
}

int Codec::count_free(const Words& words) const {
  int count = 0;
  for (const int word : words) count += std::popcount(free_bits_[word]);
  return count;
}

int Codec::differences(const PositionBits& position, const Words& words) const {
  int count = 0;
  for (const int word : words) {
    if (const Word differing = position[word] ^ baseline_[word]) count += std::popcount(differing);
  }
  return count;
}

int Codec::most_differences(std::span<const PositionBits> samples, const Words& words) const {
  int most = 0;
  for (const PositionBits& sample : samples) most = std::max(most, differences(sample, words));
  return most;
}

/// An empty plane is the best baseline for objects that move, and the start for those that vanish.
void Codec::choose_baseline(std::span<const PositionBits> samples, const Words& words) {
  const int from_first = most_differences(samples, words);
  for (const int word : words) baseline_[word] &= ~free_bits_[word];
  if (most_differences(samples, words) <= from_first) return;
  for (const int word : words) baseline_[word] = samples.front()[word];
}

std::vector<Codec::Field> Codec::fields_for(std::span<const int> planes) const {
  std::vector<Field> fields;
  for (int i = 0; i < plane_words_; ++i) {
    Field field{};
    for (const int plane : planes) {
      const int word = plane * plane_words_ + i;
      if (word < std::ssize(free_bits_) && free_bits_[word] != 0)
        field.cells |= free_bits_[field.others.emplace_back(word)];
    }
    if (field.others.empty()) continue;
    field.width = std::popcount(field.cells);
    field.last = field.others.back();
    field.others.pop_back();
    fields.push_back(std::move(field));
  }
  return fields;
}

void Codec::add_fields(std::span<const int> planes, std::span<const PositionBits> samples) {
  const std::vector<Field> shared = fields_for(planes);
  std::vector<Field> apart;
  for (const int& plane : planes)
    std::ranges::move(fields_for({&plane, 1}), std::back_inserter(apart));
  const int apart_bits = bits_for(samples.front(), apart);
  const bool shares = std::ranges::all_of(samples, [&](const PositionBits& sample) {
    return 5 * bits_for(sample, shared) < 4 * apart_bits;
  });
  for (const Field& field : apart) baseline_[field.last] &= ~field.cells;
  std::ranges::copy(shares ? shared : apart, std::back_inserter(fields_));
}

int Codec::bits_for(const PositionBits& position, std::span<const Field> fields) const {
  int bits = 0;
  for (const Field& field : fields) {
    bits += field.width;
    // Each object needs a bit for every cell that it or a later one has.
    Word rest = position[field.last] & free_bits_[field.last];
    for (std::size_t i = field.others.size(); i-- > 0;) {
      rest |= position[field.others[i]] & free_bits_[field.others[i]];
      bits += std::popcount(rest);
    }
  }
  return bits;
}

template <bool kHasBmi2>
void Codec::pack_with(std::span<const Word> position, std::span<std::uint8_t> key) const {
  BitWriter out(key);
  int room = static_cast<int>(8 * key.size());
  const auto write = [&](Word value, int width) {
    room -= width;
    if (room < 0) throw Overflow(position);
    out.write(value, width);
  };
  for (const Field& field : fields_) {
    Word taken = position[field.last];
    for (const int word : field.others) taken |= position[word];
    taken &= field.cells;
    write(gather_bits<kHasBmi2>(taken, field.cells), field.width);
    for (const int word : field.others) {
      write(gather_bits<kHasBmi2>(position[word], taken), std::popcount(taken));
      taken &= ~position[word];
    }
  }
  for (Word first_entry = 1; const int word : listed_) {
    for (Word differing = position[word] ^ baseline_[word]; differing != 0;)
      write(first_entry + pop_lowest(differing), entry_bits_);
    first_entry += kWordBits;
  }
  out.finish();
}

template <bool kHasBmi2>
void Codec::unpack_with(std::span<const std::uint8_t> key, std::span<Word> position) const {
  std::ranges::copy(baseline_, position.begin());
  BitReader in(key);
  for (const Field& field : fields_) {
    Word taken = scatter_bits<kHasBmi2>(in.read(field.width), field.cells);
    for (const int word : field.others) {
      const Word own = scatter_bits<kHasBmi2>(in.read(std::popcount(taken)), taken);
      position[word] |= own;
      taken ^= own;
    }
    position[field.last] |= taken;
  }
  while (const Word entry = in.read(entry_bits_)) {
    position[listed_[(entry - 1) / kWordBits]] ^= bit(static_cast<int>((entry - 1) % kWordBits));
  }
}

GRIDPROOF_WIDE_TARGET void Codec::pack_wide(std::span<const Word> position,
                                            std::span<std::uint8_t> key) const {
  pack_with<true>(position, key);
}

GRIDPROOF_WIDE_TARGET void Codec::unpack_wide(std::span<const std::uint8_t> key,
                                              std::span<Word> position) const {
  unpack_with<true>(key, position);
}

void Codec::pack(std::span<const Word> position, std::span<std::uint8_t> key) const {
  has_bmi2_ ? pack_wide(position, key) : pack_with<false>(position, key);
}

void Codec::unpack(std::span<const std::uint8_t> key, std::span<Word> position) const {
  has_bmi2_ ? unpack_wide(key, position) : unpack_with<false>(key, position);
}

}  // namespace gridproof::puzzlescript
