#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/model/kind.hpp"

/// Vexed's own pack format. A line is a level, as `number;title;board;solution`, or `#` metadata.
namespace gridproof::vexed {

inline constexpr Size kVxlSize{8, 10};
/// The size of a board inside its border of walls.
inline constexpr Size kVxlRoom{6, 8};
inline constexpr int kMostVxlLevels = 100;

bool resembles(std::string_view text);
bool is_typical_line(std::string_view line);

/// Visits each level with its title. Throws `InputError`.
void read_vxl(std::string_view text, const std::function<void(std::string, Puzzle)>& visit);

/// The number of each line that holds a level.
std::vector<std::int64_t> level_lines(std::string_view text);

std::vector<std::string> beyond_vxl(const Puzzle& puzzle);

/// Writes the fields after the title. The board may be moved, so that it has walls round it.
void write_fields(const Puzzle& puzzle, TextWriter& out);

void write_vxl(std::span<const Level* const> levels, TextWriter& out);

std::string with_better_solutions(std::string_view bytes, const Levels& levels,
                                  const FoundSolutions& found);

std::string with_board(std::string_view text, std::int64_t line, const Level& level);

/// Numbers the levels from the least number that they have.
std::string renumbered(std::string_view text);

}  // namespace gridproof::vexed
