#include "gridproof/kinds/escape/designer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/kit/symmetry.hpp"

namespace gridproof::escape {
namespace {

constexpr int kContestTimeLimit = 1000;
constexpr int kContestTurrets = 100;

bool is_vacant(const Field& field, Cell cell) {
  return field.size.contains(cell) && cell != field.start && cell != field.goal &&
         std::ranges::count(field.walls, cell) == 0 &&
         std::ranges::count(field.turrets, cell, &Turret::cell) == 0;
}

bool add_turret(Field& field, const Turret& turret) {
  if (!is_vacant(field, turret.cell)) return false;
  field.turrets.push_back(turret);
  return true;
}

template <class Item>
Item take_any(std::vector<Item>& items, Random& random) {
  std::swap(items[random.below(static_cast<int>(items.size()))], items.back());
  const Item taken = items.back();
  items.pop_back();
  return taken;
}

/// A variation may have twice as many as the level, but passes `most` only if the level does.
int room_for(std::size_t count, int most) {
  return std::max(static_cast<int>(count), std::min(2 * static_cast<int>(count), most));
}

Range range_of(const std::vector<Turret>& turrets, int Turret::* setting) {
  if (turrets.empty()) return {1, 1};
  const auto [least, most] = std::ranges::minmax(turrets, {}, setting);
  // A range of every number from 0 would have more values than an int can count.
  return {least.*setting, std::max(least.*setting, std::min(most.*setting, kHorizon))};
}

}  // namespace

Designer::Designer(const LevelRequest& request)
    : periods_(request.range("--period", {1, 6}, {1, 100})),
      speeds_(request.range("--speed", {1, 2}, {1, 100})),
      phases_(request.range("--phase", {0, 0}, {0, 100})) {
  const Size size = blank_.size = request.size_or({10, 10}, 2, 101);
  blank_.goal = {size.rows - 1, size.cols - 1};
  max_turrets_ =
      request.number("--turrets", std::min(size.area() / 3, kContestTurrets), {0, size.area() - 2});
  max_walls_ = request.number("--walls", 0, {0, size.area() - 2});
  if (request.is_for_contest) blank_.time_limit = kContestTimeLimit;
  if (const auto limit = request.setting("--time-limit"))
    blank_.time_limit =
        limit->is_word("none") ? std::nullopt : std::optional(limit->as_integer(1, kHorizon));
  if (request.is_for_contest && (max_walls_ > 0 || phases_.max > 0))
    throw Unsupported("the escape contest format cannot hold walls or firing phases");

  const int distance = walking_distance(blank_.start, blank_.goal);
  const int limit = blank_.time_limit.value_or(Range::kOpen);
  const bool has_no_obstacles = max_turrets_ + max_walls_ == 0;
  const int detour =
      std::min({distance / 2, 2 * max_turrets_ + max_walls_ / 4, size.area() / 8, 20});
  brief_.par = request.length.value_or(Range{std::min(distance + detour, limit)});
  brief_.patience = std::max(10 * size.area(), 1000);
  require(std::min(brief_.par.max, limit) >= distance,
          fmt::format("the walk alone takes {} moves", distance));
  require(brief_.par.min <= limit, fmt::format("the time limit is {} seconds", limit));
  require(!has_no_obstacles || (brief_.par.min <= distance && !request.is_unsolvable),
          "nothing would be in the way");
  require(!request.has_no_dead_ends || !blank_.time_limit,
          "under a time limit, to wait is a dead end");
}

Designer::Designer(const Field& level, Range)
    : blank_(level),
      max_turrets_(room_for(level.turrets.size(), kContestTurrets)),
      max_walls_(room_for(level.walls.size(), level.size.area())),
      periods_(range_of(level.turrets, &Turret::period)),
      speeds_(range_of(level.turrets, &Turret::speed)),
      phases_(range_of(level.turrets, &Turret::phase)) {}

Turret Designer::random_turret(Random& random) const {
  // A braced list is evaluated from left to right, so the draws are the same on every compiler.
  return {random.cell_in(blank_.size), random.pick(kHeadings),
          random.between(periods_.min, periods_.max), random.between(speeds_.min, speeds_.max),
          random.between(phases_.min, phases_.max)};
}

Field Designer::first(Random& random) const {
  Field field = blank_;
  for (int left = random.between(0, std::min(max_turrets_, field.size.area() / 5)); left > 0;
       --left)
    add_turret(field, random_turret(random));
  return field;
}

bool Designer::edit(Field& field, Random& random) const {
  Turret turret = random_turret(random);
  if (max_walls_ > 0 && (max_turrets_ == 0 || random.one_in(3))) {
    if (std::ssize(field.walls) == max_walls_ || (!field.walls.empty() && random.one_in(2)))
      take_any(field.walls, random);
    if (is_vacant(field, turret.cell)) field.walls.push_back(turret.cell);
    return true;
  }
  if (max_turrets_ == 0) return false;
  if (field.turrets.empty() || (std::ssize(field.turrets) < max_turrets_ && random.one_in(3)))
    return add_turret(field, turret);

  Turret old = take_any(field.turrets, random);
  switch (random.below(4)) {
    case 0: return true;
    case 1: old.cell = old.cell + step(turret.heading); return add_turret(field, old);
    case 2: turret.cell = old.cell; return add_turret(field, turret);
    default: return add_turret(field, turret);
  }
}

std::string Designer::canonical_form(const Field& field) {
  Grid<const Turret*> turrets(field.size);
  for (const Turret& turret : field.turrets) turrets[turret.cell] = &turret;
  return least_image(field.size, [&](Cell cell, Symmetry symmetry) -> std::string {
    if (const Turret* const turret = turrets[cell])
      return fmt::format("{}{} {} {}", letter(symmetry.of(turret->heading)), turret->period,
                         turret->speed, turret->phase);
    if (cell == field.start) return "start";
    return std::ranges::count(field.walls, cell) > 0 ? "#" : "";
  });
}

Pieces Designer::pieces(const Field& field) {
  Pieces all;
  for (const Cell wall : field.walls) all.push_back({wall, "wall"});
  for (const auto& [cell, heading, period, speed, phase] : field.turrets) {
    // Each setting is a piece, as all of them together would not fit one number.
    for (std::int64_t which = 0;
         const int value : {static_cast<int>(heading), period, speed, phase})
      all.push_back({cell, "turret", which++ << 32 | value});
  }
  return all;
}

}  // namespace gridproof::escape
