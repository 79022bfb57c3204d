#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace gridproof {

using Words = std::vector<std::string_view>;

/// The words on the first `count` lines that are not blank: enough to tell formats apart.
std::vector<Words> leading_lines(std::string_view text, std::size_t count);

/// Whether the line is exactly `count` numbers, in range or not.
bool is_numbers(const Words& line, std::size_t count);

/// Whether the line is numbers, of which only the last may be 0.
bool is_list_of_numbers(const Words& line);

/// Whether most lines after the first end with a 0.
bool most_end_with_zero(const std::vector<Words>& lines);

}  // namespace gridproof
