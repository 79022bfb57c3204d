#include <fmt/format.h>

#include <map>
#include <set>
#include <sstream>

#include "support/levels.hpp"
#include "twins/twin.hpp"

namespace gridproof::twin {
namespace {

struct NaiveField {
  using Spot = std::pair<int, int>;
  struct Castle {
    Spot spot;
    char heading;
    int period;
    int speed;
    int phase;
  };

  int rows = 0;
  int cols = 0;
  Spot start;
  Spot goal;
  std::vector<Castle> castles;
  std::set<Spot> walls;
  int limit = 0;

  static Spot moved(Spot spot, char move) {
    return {spot.first + int{move == 'S'} - int{move == 'N'},
            spot.second + int{move == 'E'} - int{move == 'W'}};
  }

  bool is_free(Spot spot) const {
    return spot.first >= 0 && spot.first < rows && spot.second >= 0 && spot.second < cols &&
           !walls.contains(spot) &&
           std::ranges::none_of(castles, [&](const Castle& castle) { return castle.spot == spot; });
  }

  std::set<Spot> deadly_at(int time) const {
    std::set<Spot> deadly;
    for (const Castle& castle : castles) {
      Spot spot = moved(castle.spot, castle.heading);
      for (int distance = 1; is_free(spot); ++distance, spot = moved(spot, castle.heading)) {
        const int fired = time - distance / castle.speed - castle.phase;
        if (distance % castle.speed == 0 && fired >= 0 && fired % castle.period == 0) {
          deadly.insert(spot);
        }
      }
    }
    return deadly;
  }

  std::optional<Score> earliest() const {
    std::set<Spot> now{start};
    for (int time = 1; time <= limit && !now.empty(); ++time) {
      const std::set<Spot> deadly = deadly_at(time);
      std::set<Spot> then;
      for (const Spot& spot : now) {
        for (const char move : std::string_view("NESWw")) {
          const Spot to = moved(spot, move);
          if (is_free(to) && !deadly.contains(to)) then.insert(to);
        }
      }
      if (then.contains(goal)) return Score{time, {}};
      now = then;
    }
    return std::nullopt;
  }

  bool accepts(const std::vector<std::string>& moves) const {
    Spot spot = start;
    int time = 0;
    for (const std::string& move : moves) {
      spot = moved(spot, move.at(0));
      if (!is_free(spot) || deadly_at(++time).contains(spot)) return false;
    }
    return spot == goal && time <= limit;
  }

  /// With no limit, the time wraps round as all repeats: from 14 seconds on, every 12.
  NaiveGame game(bool has_limit) const {
    using State = std::pair<Spot, int>;
    const auto moves_from = [*this, has_limit](const State& state) {
      std::vector<NaiveMove<State>> moves;
      const int time = !has_limit && state.second == 25 ? 14 : state.second + 1;
      const std::set<Spot> deadly = deadly_at(time);
      for (const std::string name : {"N", "E", "S", "W", "wait"}) {
        const Spot to = moved(state.first, name[0]);
        if (time <= limit && is_free(to) && !deadly.contains(to))
          moves.push_back({name, {to, time}});
      }
      return moves;
    };
    return game_of(State{start, 0}, moves_from,
                   [at = goal](const State& state) { return state.first == at; });
  }

  std::vector<NaiveGame> without_each_element(bool has_limit) const {
    std::vector<NaiveGame> games;
    for (std::size_t i = 0; i < castles.size() + walls.size(); ++i) {
      NaiveField less = *this;
      if (i < castles.size()) less.castles.erase(less.castles.begin() + i);
      if (i >= castles.size()) less.walls.erase(*std::next(walls.begin(), i - castles.size()));
      games.push_back(less.game(has_limit));
    }
    return games;
  }

  std::string as_contest() const {
    std::string text = fmt::format("{} {} {} {}\n", rows - 1, cols - 1, castles.size(), limit);
    for (const Castle& c : castles) {
      text += fmt::format("{} {} {} {} {}\n", c.heading, c.period, c.speed, c.spot.first,
                          c.spot.second);
    }
    return text;
  }

  std::string as_table(bool has_limit) const {
    std::string text = fmt::format("start = [{}, {}]\ngoal = [{}, {}]\nboard = '''\n", start.first,
                                   start.second, goal.first, goal.second);
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col) text += walls.contains({row, col}) ? '#' : '.';
      text += '\n';
    }
    text += "'''\nturrets = [\n";
    for (const Castle& c : castles) {
      text +=
          fmt::format("{{ at = [{}, {}], fires = '{}', period = {}, speed = {}, phase = {} }},\n",
                      c.spot.first, c.spot.second, c.heading, c.period, c.speed, c.phase);
    }
    return text + "]\n" + (has_limit ? fmt::format("time_limit = {}", limit) : "");
  }
};

Specimen random_field(Random& random, std::string_view family) {
  NaiveField field;
  field.rows = random.between(2, 6);
  field.cols = random.between(2, 6);
  // Around the word boundaries, and long enough for the route to span several stretches.
  const std::vector<int> widths{63, 64, 65, 127, 128, 129};
  if (family == "contest_wide") field = {3, random.pick(widths), {}, {}, {}, {}, 0};
  if (family == "contest_tall") field = {random.between(40, 90), 3, {}, {}, {}, {}, 0};
  const auto spot = [&] {
    return NaiveField::Spot{random.below(field.rows), random.below(field.cols)};
  };

  field.goal = {field.rows - 1, field.cols - 1};
  while (uses(family, "start_and_goal")) {
    field.start = spot();
    field.goal = spot();
    if (field.start != field.goal) break;
  }
  // Periods above 64 take the solver's path for loose bullets.
  const bool has_limit = !uses(family, "no_limit");
  const std::vector<int> periods =
      has_limit ? std::vector{1, 2, 2, 3, 3, 4, 5, 7, 70} : std::vector{1, 2, 2, 3, 4, 6};
  for (int count = random.between(0, 7); count > 0; --count) {
    field.castles.push_back({spot(), random.pick(std::string_view("NESW")), random.pick(periods),
                             random.one_in(2) ? 1 : random.between(2, 3),
                             uses(family, "phases") ? random.below(8) : 0});
  }
  for (int count = 0; uses(family, "walls") && count < 4; ++count) field.walls.insert(spot());
  field.walls.erase(field.start);
  field.walls.erase(field.goal);
  // After 14 seconds all repeats every 12, so a shortest route has no more steps than this.
  field.limit = has_limit ? field.rows + field.cols - 2 + random.below(25)
                          : 14 + 12 * field.rows * field.cols;

  return {family.starts_with("contest") ? field.as_contest()
                                        : test::level_file("escape", field.as_table(has_limit)),
          field.earliest(),
          {},
          [field](const Solution& found) { return field.accepts(found.moves); },
          field.game(has_limit),
          field.without_each_element(has_limit),
          has_limit};
}

}  // namespace

NaiveGame read_escape(const std::string& text) {
  std::istringstream in(text);
  NaiveField field;
  std::size_t count = 0;
  in >> field.goal.first >> field.goal.second >> count >> field.limit;
  field.rows = field.goal.first + 1;
  field.cols = field.goal.second + 1;
  field.castles.resize(count);
  for (NaiveField::Castle& c : field.castles)
    in >> c.heading >> c.period >> c.speed >> c.spot.first >> c.spot.second;
  return field.game(true);
}

Twin escape() {
  return {"escape",
          {{"contest", 300},
           {"contest_wide", 20},
           {"contest_tall", 20},
           {"walls", 100},
           {"start_and_goal", 100},
           {"phases", 100},
           {"no_limit", 100},
           {"all", 150}},
          random_field};
}

}  // namespace gridproof::twin
