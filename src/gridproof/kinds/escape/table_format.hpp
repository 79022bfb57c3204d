#pragma once

#include <array>
#include <string_view>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/escape/field.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof::escape {

inline constexpr std::array<std::string_view, 5> kRuleKeys{"time_limit", "period", "speed", "phase",
                                                           "turrets"};
inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "start", "goal"};

Field read_table(const LevelSettings& settings);
void write_table(const Field& field, TextWriter& out);

}  // namespace gridproof::escape
