#include "gridproof/kit/detect_kind.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof {

std::vector<Words> leading_lines(std::string_view text, std::size_t count) {
  std::vector<Words> lines;
  while (!text.empty() && lines.size() < count) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    if (Words words = split_words(text.substr(0, end)); !words.empty()) {
      lines.push_back(std::move(words));
    }
    text.remove_prefix(end);
  }
  return lines;
}

bool is_numbers(const Words& line, std::size_t count) {
  return line.size() == count && std::ranges::all_of(line, [](std::string_view item) {
           return item.find_first_not_of("+-0123456789") == std::string_view::npos;
         });
}

bool is_list_of_numbers(const Words& line) {
  return !line.empty() && is_numbers(line, line.size()) &&
         std::find(line.begin(), line.end() - 1, "0") == line.end() - 1;
}

bool most_end_with_zero(const std::vector<Words>& lines) {
  if (lines.empty()) return false;
  const auto ends_with_zero = [](const Words& line) { return line.back() == "0"; };
  return 2 * std::count_if(lines.begin() + 1, lines.end(), ends_with_zero) >= std::ssize(lines);
}

}  // namespace gridproof
