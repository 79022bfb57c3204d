#include "gridproof/kit/block_colours.hpp"

#include <fmt/format.h>

#include "gridproof/scene/art.hpp"

namespace gridproof {

std::string choose_block_symbols(const Drawing& drawing, std::string symbols,
                                 std::string_view scenery, std::string_view scenery_in_words) {
  std::string used;
  drawing.for_each([&](Cell, const Excerpt& symbol) {
    if (scenery.find(symbol.text) != std::string_view::npos) return;
    const char c = symbol.text.front();
    if ((c < '1' || c > '9') && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z')) {
      symbol.unexpected(
          fmt::format("{}, or a letter or a digit from 1 for a block's colour", scenery_in_words));
    }
    if (used.find(c) == std::string::npos) used += c;
    if (used.size() > symbols.size()) {
      symbol.fail(fmt::format("this is one colour too many, expected at most {}", symbols.size()));
    }
  });
  for (const char symbol : used) {
    const std::size_t own = art::kColourInitials.find(symbol);
    if (own != std::string::npos && used.find(symbols[own]) == std::string::npos) {
      symbols[own] = symbol;
    }
  }
  for (const char symbol : used) {
    if (symbols.find(symbol) == std::string::npos)
      symbols[symbols.find_first_not_of(used)] = symbol;
  }
  return symbols;
}

}  // namespace gridproof
