#pragma once

#include <array>

#include "gridproof/kinds/escape/rules.hpp"
#include "gridproof/kit/painter.hpp"
#include "gridproof/kit/playthrough.hpp"
#include "gridproof/kit/removal.hpp"
#include "gridproof/model/kind.hpp"
#include "gridproof/model/trials.hpp"

/// What the files of this folder supply to `kind.cpp`, and to each other.
namespace gridproof::escape {

inline constexpr std::array<std::string_view, 5> kRuleKeys{"time_limit", "period", "speed", "phase",
                                                           "turrets"};
inline constexpr std::array<std::string_view, 3> kLevelKeys{"board", "start", "goal"};

Field read_table(const LevelSettings& settings);
void write_table(const Field& field, TextWriter& out);

/// The earliest second at which the goal can be reached, or nothing if it provably cannot be.
/// Throws `LimitReached`.
std::optional<int> earliest_arrival(const Rules& rules, Budget& budget);

/// Also finds the route. For a route of T seconds it keeps about 3 sqrt(T) planes.
Outcome<Rules::Move> solve(const Rules& rules, const Rules::State& from, Budget& budget,
                           Solver solver);

Shapes turret_art(Heading heading, const std::string& label);

Scene draw(const Rules& rules, const Path<Rules>& path, View view);

extern const Painter<Field> kPainter;

/// Visits the removal of each turret and each wall.
void for_each_removal(const Field& field, const RemovalVisitor<Field>& visit);

extern const Contest kContest;
void judge(Scanner& input, ContestOutput& output, const Limits& limits);
extern const Trials kTrials;

}  // namespace gridproof::escape
