#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"

namespace gridproof::road_to_1600 {

inline constexpr std::string_view kNoSolution = "-1";

bool resembles(std::string_view text);

/// Reads N, which is the whole input.
int read_input(Scanner& in);

void write_row(std::span<const std::uint32_t> numbers, TextWriter& out);

}  // namespace gridproof::road_to_1600
