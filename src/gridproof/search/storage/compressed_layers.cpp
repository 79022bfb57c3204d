#include "gridproof/search/storage/compressed_layers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <utility>

namespace gridproof {
namespace {

/// Sorts by the bits from `first_bit` up, with no comparisons to mispredict.
void radix_sort(std::pmr::vector<Word>& words, int first_bit) {
  constexpr int kDigitBits = 9;
  constexpr std::size_t kDigits = bit(kDigitBits);
  if (words.size() < kDigits / 4) {
    std::ranges::sort(words);
    return;
  }

  std::pmr::vector<Word> sorted(words.size(), words.get_allocator());
  const auto end_bit = static_cast<int>(std::bit_width(std::ranges::max(words)));
  for (int shift = first_bit; shift < end_bit; shift += kDigitBits) {
    std::array<std::uint32_t, kDigits> places{};
    for (const Word word : words) ++places[(word >> shift) % kDigits];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Word word : words) sorted[places[(word >> shift) % kDigits]++] = word;
    words.swap(sorted);
  }
}

}  // namespace

void CompressedLayers::compress_run() {
  radix_sort(run_, kNoteBits);
  for (Word previous = 0; const Word entry : run_) {
    const Word number = entry >> kNoteBits;
    const bool has_note = (entry & kHasNote) != 0;
    Word code = 2 * (number - std::exchange(previous, number)) + (has_note ? 1 : 0);
    for (; code >= kContinues; code /= kContinues)
      bytes_.push_back(static_cast<std::uint8_t>(code | kContinues));
    bytes_.push_back(static_cast<std::uint8_t>(code));
    if (has_note) bytes_.push_back(static_cast<std::uint8_t>(entry));
  }
  compressed_ += run_.size();
  run_.clear();
}

}  // namespace gridproof
