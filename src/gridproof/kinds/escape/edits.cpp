#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::escape {
namespace {

constexpr int kUsualPeriod = 3;

Palette palette_for(const Field& field) {
  return {
      {wall_brush(),
       {"turret", "Places or turns a turret. It fires through the side that you choose.",
        turret_art(Heading::north, ""), Brush::Aim::side},
       {"slower", "Adds a second between a turret's shots.", turret_art(Heading::north, "+")},
       {"faster", "Takes a second from between a turret's shots.", turret_art(Heading::north, "-")},
       {"start", "Moves the start.", art::start_mark()},
       {"goal", "Moves the goal.", art::goal_mark()},
       eraser("Removes a wall or a turret.")},
      field.size,
      kMaxSide};
}

template <class IsChosen>
void clear_cells(Field& field, IsChosen is_chosen) {
  std::erase_if(field.walls, is_chosen);
  std::erase_if(field.turrets, [&](const Turret& turret) { return is_chosen(turret.cell); });
}

void change_periods(Field& field, Cell cell, int seconds) {
  for (Turret& turret : field.turrets) {
    if (turret.cell != cell) continue;
    turret.period = static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{turret.period} + seconds, 1, kLargestInt));
  }
}

void paint(Field& field, const Stroke& stroke) {
  const Cell cell = stroke.cell;
  const std::string& brush = stroke.brush;
  if (brush == "slower" || brush == "faster")
    return change_periods(field, cell, brush == "slower" ? 1 : -1);
  if ((brush == "wall" || brush == "turret") && (cell == field.start || cell == field.goal))
    throw Unsupported("that would cover the start or the goal: move it first");

  const auto old = std::ranges::find(field.turrets, cell, &Turret::cell);
  Turret turret = old != field.turrets.end() ? *old : Turret{.cell = cell, .period = kUsualPeriod};
  turret.heading = stroke.side;
  clear_cells(field, [&](Cell other) { return other == cell; });
  if (brush == "wall") field.walls.insert(std::ranges::lower_bound(field.walls, cell), cell);
  if (brush == "turret") field.turrets.push_back(turret);
  if (brush == "start") field.start = cell;
  if (brush == "goal") field.goal = cell;
  if (field.start == field.goal) throw Unsupported("the start and the goal need a cell each");
}

void resize(Field& field, Size size) {
  field.size = size;
  field.start = clamped(field.start, size);
  field.goal = clamped(field.goal, size);
  if (field.start == field.goal) throw Unsupported("the start and the goal need a cell each");
  clear_cells(field, [&](Cell cell) {
    return !size.contains(cell) || cell == field.start || cell == field.goal;
  });
}

}  // namespace

constinit const Painter<Field> kPainter{palette_for, paint, resize};

void for_each_removal(const Field& field, const RemovalVisitor<Field>& visit) {
  for (int index = 0; const Turret& turret : field.turrets) {
    visit(
        {fmt::format("the turret at {} that fires {}", label_of(turret.cell), word(turret.heading)),
         [at = index++](Field& copy) { copy.turrets.erase(copy.turrets.begin() + at); },
         turret.cell});
  }
  for (const Cell wall : field.walls)
    visit({"the wall at " + label_of(wall), [=](Field& copy) { std::erase(copy.walls, wall); },
           wall});
}

}  // namespace gridproof::escape
