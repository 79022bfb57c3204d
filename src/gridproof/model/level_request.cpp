#include "gridproof/model/level_request.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/model/solution.hpp"

namespace gridproof {

std::optional<Size> parse_board_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const std::optional<int> width = parse_int(text.substr(0, cross));
  const std::optional<int> height =
      cross == std::string_view::npos ? width : parse_int(text.substr(cross + 1));
  if (!width || !height || *width < 1 || *height < 1) return std::nullopt;
  return Size{*height, *width};
}

std::optional<Range> parse_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::string_view low = text.substr(0, dots);
  const std::string_view high = dots == std::string_view::npos ? low : text.substr(dots + 2);
  const std::optional<int> min = low.empty() ? 0 : parse_int(low);
  const std::optional<int> max = high.empty() ? Range::kOpen : parse_int(high);
  if (!min || !max || *min < 0 || *min > *max || (low.empty() && high.empty())) return std::nullopt;
  return Range{*min, *max};
}

Range LevelRequest::range(std::string_view option, Range usual, Range allowed) const {
  const auto given = options.find(option);
  if (given == options.end()) return usual;
  const std::optional<Range> range = parse_range(given->second);
  if (!range || range->min > allowed.max || range->max < allowed.min) {
    throw Unsupported(
        fmt::format("{}: unexpected {}, expected a number or a range A..B from {} to {}", option,
                    quote(given->second), allowed.min, allowed.max));
  }
  return {std::max(range->min, allowed.min), std::min(range->max, allowed.max)};
}

int LevelRequest::number(std::string_view option, int usual, Range allowed) const {
  const auto given = options.find(option);
  if (given == options.end()) return usual;
  const std::optional<int> number = parse_int(given->second);
  if (!number || allowed.miss(*number) != 0) {
    throw Unsupported(fmt::format("{}: unexpected {}, expected a number from {} to {}", option,
                                  quote(given->second), allowed.min, allowed.max));
  }
  return *number;
}

Size LevelRequest::size_or(Size usual, int least_side, int most_side) const {
  const Size chosen = size.value_or(usual);
  if (std::min(chosen.rows, chosen.cols) < least_side ||
      std::max(chosen.rows, chosen.cols) > most_side) {
    throw Unsupported(fmt::format("--size: unexpected {}x{}, expected sides from {} to {}",
                                  chosen.cols, chosen.rows, least_side, most_side));
  }
  return chosen;
}

void require(bool is_possible, std::string_view reason) {
  if (!is_possible) throw Unsupported(fmt::format("the request is impossible: {}", reason));
}

}  // namespace gridproof
