#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/road_to_1600/duel.hpp"

namespace gridproof::road_to_1600 {

inline constexpr std::string_view kNoSolution = "-1";

bool resembles(std::string_view text);

/// Reads N, which is the whole input.
int read_input(Scanner& in);

/// See `Writable::beyond_contest`.
std::vector<std::string> beyond_contest(const Duel& duel);

void write_row(std::span<const std::uint32_t> numbers, TextWriter& out);

}  // namespace gridproof::road_to_1600
