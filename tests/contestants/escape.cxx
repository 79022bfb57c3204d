#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "contestant.hpp"

namespace {

using Point = std::pair<int, int>;

Point moved(Point point, char way) {
  return {point.first + int{way == 'S'} - int{way == 'N'},
          point.second + int{way == 'E'} - int{way == 'W'}};
}

struct Castle {
  char way = 'N';
  int period = 1;
  int speed = 1;
  Point point;
};

struct Escape {
  contestant::Mistake mistake;
  Point goal;
  std::vector<Castle> castles;
  std::set<Point> taken;

  bool is_inside(Point point) const {
    return point.first >= 0 && point.first <= goal.first && point.second >= 0 &&
           point.second <= goal.second;
  }

  std::set<Point> closed_at(int time) const {
    std::set<Point> closed = taken;
    for (const Castle& castle : castles) {
      Point point = moved(castle.point, castle.way);
      for (int far = 1; is_inside(point); ++far, point = moved(point, castle.way)) {
        if (taken.contains(point) && mistake != "bullets_pass_castles") break;
        const int fired = time - far / castle.speed;
        if (far % castle.speed == 0 && fired >= 0 && fired % castle.period == 0)
          closed.insert(point);
      }
    }
    return closed;
  }

  std::string arrival(int limit) const {
    std::set<Point> now{{0, 0}};
    for (int time = 1; time <= (mistake == "late_by_one" ? limit - 1 : limit); ++time) {
      const std::set<Point> closed = closed_at(time);
      std::set<Point> then;
      for (const Point& point : now) {
        for (const char way : std::string_view(mistake == "never_waits" ? "NESW" : "NESW.")) {
          if (is_inside(moved(point, way)) && !closed.contains(moved(point, way)))
            then.insert(moved(point, way));
        }
      }
      if (then.contains(goal)) return std::to_string(time);
      now = then;
    }
    return "Bad luck!";
  }
};

}  // namespace

void contestant::escape(Mistake mistake) {
  Escape field{mistake, {}, {}, {}};
  for (int count = 0, limit = 0;
       std::cin >> field.goal.first >> field.goal.second >> count >> limit;) {
    if (mistake != "keeps_castles") field.taken.clear();
    field.castles.resize(count);
    for (Castle& castle : field.castles) {
      std::cin >> castle.way >> castle.period >> castle.speed >> castle.point.first >>
          castle.point.second;
      field.taken.insert(castle.point);
    }
    std::cout << field.arrival(limit) << '\n';
  }
}
