#include "gridproof/model/level_selection.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

std::optional<std::pair<int, int>> parse_level_numbers(std::string_view text) {
  if (const auto number = parse_int(text)) return std::pair(*number, *number);
  for (const std::string_view separator : {"..", "-"}) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) continue;
    const auto first = parse_int(text.substr(0, at));
    const auto last = parse_int(text.substr(at + separator.size()));
    if (first && last) return std::pair(*first, *last);
  }
  return std::nullopt;
}

std::vector<std::size_t> levels_named(const Levels& levels, std::string_view wanted) {
  std::vector<std::size_t> chosen;
  for (const bool exactly : {true, false}) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
      const std::string name = valid_utf8(levels[index]->name());
      if (exactly ? name == wanted : same_word(name, wanted)) chosen.push_back(index);
    }
    if (!chosen.empty()) break;
  }
  return chosen;
}

/// Numbers beyond the last level may be a level's name, such as "1999" or "2-10".
std::vector<std::size_t> find_levels(const Levels& levels, std::string_view selector,
                                     bool allows_partial_range) {
  const auto [first, last] = parse_level_numbers(selector).value_or(std::pair(0, 0));
  std::vector<std::size_t> numbered;
  for (std::size_t number = std::max(first, 0);
       first > 0 && std::cmp_less_equal(number, last) && number <= levels.size(); ++number)
    numbered.push_back(number - 1);
  if (!numbered.empty() && std::cmp_less_equal(last, levels.size())) return numbered;
  std::vector<std::size_t> named = levels_named(levels, selector);
  if (named.empty() && allows_partial_range) return numbered;
  return named;
}

}  // namespace

std::vector<std::size_t> select_levels(const Levels& levels, std::string_view selector) {
  std::vector<std::size_t> chosen = find_levels(levels, selector, false);
  if (!chosen.empty()) return chosen;
  throw Unsupported(fmt::format(
      "there is no level {}, expected a level's name, or a number or range within 1..{}",
      quote(selector), levels.size()));
}

std::vector<std::size_t> levels_among(const Levels& levels, std::string_view selector) {
  return find_levels(levels, selector, true);
}

}  // namespace gridproof
