#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridproof {

/// What a best solution has the fewest of. Only Sokoban counts pushes.
enum class Metric : std::uint8_t { moves, pushes };

inline constexpr std::array<std::string_view, 2> kMetricNames{"moves", "pushes"};

}  // namespace gridproof
