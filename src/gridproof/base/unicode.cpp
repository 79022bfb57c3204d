#include "gridproof/base/unicode.hpp"

#include <utf8proc.h>

#include "gridproof/base/text.hpp"

namespace gridproof {

std::string lower_case(std::string_view text) {
  // JavaScript lowers İ to two characters, so in the official PuzzleScript engine it is not i.
  constexpr char32_t kDottedCapitalI = 0x130;
  std::string lowered;
  for_each_character(text, [&](Character c, std::size_t) {
    append_utf8(lowered, c.code == kDottedCapitalI ? c.code : utf8proc_tolower(c.code));
  });
  return lowered;
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](Character c, std::size_t) { width += utf8proc_charwidth(c.code); });
  return width;
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  int used = 0;
  for (const std::string_view item : split_words(text)) {
    const int needed = display_width(item);
    if (lines.empty() || used + 1 + needed > width) {
      lines.emplace_back(item);
      used = needed;
    } else {
      (lines.back() += ' ') += item;
      used += 1 + needed;
    }
  }
  return lines;
}

}  // namespace gridproof
