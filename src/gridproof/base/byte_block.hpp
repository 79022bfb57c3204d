#pragma once

#include <cstdint>
#include <cstring>

namespace gridproof {

/// 32 bytes of text, which are compared with a character all at once.
class ByteBlock {
 public:
  static constexpr int kSize = 32;

  explicit ByteBlock(const char* bytes) {
    std::memcpy(&low_, bytes, sizeof low_);
    std::memcpy(&high_, bytes + sizeof low_, sizeof high_);
  }

  /// A bit for each place that holds the character.
  std::uint32_t places_of(char wanted) const {
    return places_in(low_, wanted) | places_in(high_, wanted) << sizeof low_;
  }

 private:
  using Half = char __attribute__((vector_size(kSize / 2)));

  static std::uint32_t places_in(Half half, char wanted) {
#ifdef __SSE2__
    return __builtin_ia32_pmovmskb128(reinterpret_cast<Half>(half == wanted));
#else
    std::uint32_t places = 0;
    for (unsigned at = 0; at < sizeof half; ++at) places |= std::uint32_t{half[at] == wanted} << at;
    return places;
#endif
  }

  Half low_{};
  Half high_{};
};

}  // namespace gridproof
