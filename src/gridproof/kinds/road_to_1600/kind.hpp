#pragma once

#include <array>

#include "gridproof/kinds/road_to_1600/duel.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::road_to_1600 {

inline constexpr std::array<std::string_view, 2> kRuleKeys{"pieces", "seed"};
inline constexpr std::array<std::string_view, 2> kLevelKeys{"size", "board"};

Duel read_table(const LevelSettings& settings);
void write_table(const Duel& duel, TextWriter& out);

/// Draws both walks on the `found` board. Without one, it draws the level's own board or grid.
Scene draw(const Duel& duel, const std::optional<Board>& found, View view);

extern const Painter<Duel> kPainter;

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::road_to_1600
