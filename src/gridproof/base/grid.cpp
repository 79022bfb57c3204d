#include "gridproof/base/grid.hpp"

#include "gridproof/base/text.hpp"

namespace gridproof {

std::optional<Heading> parse_heading(std::string_view text) {
  for (const Heading heading : kHeadings) {
    if (same_word(text, letter(heading)) || same_word(text, word(heading))) return heading;
  }
  return std::nullopt;
}

std::optional<Heading> heading_of(Cell offset) {
  for (const Heading heading : kHeadings) {
    if (step(heading) == offset) return heading;
  }
  return std::nullopt;
}

}  // namespace gridproof
