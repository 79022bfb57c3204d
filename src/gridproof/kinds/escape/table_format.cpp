#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/escape/kind.hpp"
#include "gridproof/kit/drawing.hpp"

namespace gridproof::escape {
namespace {

/// Maps a mark on the board to the turret that it stands for. The cell is not set.
using Legend = std::map<std::string, Turret, std::less<>>;

template <class Table>
void read_timing(const Table& table, Turret& turret) {
  const auto read = [&](std::string_view key, int& value, int min, int max) {
    if (const Setting* const setting = table.find(key)) value = setting->as_integer(min, max);
  };
  read("period", turret.period, 1, kLargestInt);
  read("speed", turret.speed, 1, kLargestInt);
  read("phase", turret.phase, 0, kHorizon);
}

bool is_reserved(std::string_view symbol) {
  return symbol.find_first_of(".#SsGg=[") != std::string_view::npos || parse_arrow(symbol);
}

/// An entry of `turrets` either explains a mark on the board or places a turret itself.
void read_turret_entry(const Setting& entry, Turret turret, Field& field, Legend& legend) {
  constexpr std::array<std::string_view, 6> kKeys{"mark",   "at",    "fires",
                                                  "period", "speed", "phase"};
  entry.as_table(kKeys);
  turret.heading = entry.require("fires").as_heading();
  read_timing(entry, turret);
  const Setting* const mark = entry.find("mark");
  const Setting* const at = entry.find("at");
  if ((mark == nullptr) == (at == nullptr)) {
    entry.fail(R"(this turret has no single place, expected mark = "a" or at = [row, column])");
  }
  if (at != nullptr) {
    turret.cell = at->as_cell(field.size, 0);
    field.turrets.push_back(turret);
    return;
  }
  const std::string& symbol = mark->as_text();
  if (count_characters(symbol) != 1 || trim(symbol).empty() || is_reserved(symbol)) {
    mark->unexpected("one character other than . # S G ^ > v < = [");
  }
  if (!legend.emplace(symbol, turret).second) mark->unexpected("a mark that no other turret has");
}

auto behaviour_of(const Turret& turret) {
  return std::tuple(turret.heading, turret.period, turret.speed, turret.phase);
}

std::string as_keys(const Turret& turret) {
  std::string keys = fmt::format("fires = \"{}\"", letter(turret.heading));
  if (turret.period != 1) keys += fmt::format(", period = {}", turret.period);
  if (turret.speed != 1) keys += fmt::format(", speed = {}", turret.speed);
  if (turret.phase != 0) keys += fmt::format(", phase = {}", turret.phase);
  return keys;
}

/// Draws each turret whose cell is free, while letters last. Returns the entries of `turrets`.
std::string draw_turrets(const Field& field, Grid<char>& symbols) {
  constexpr std::string_view kMarks = "abcdefhijklmnopqrtuwxyzABCDEFHIJKLMNOPQRTUWXYZ";
  std::map<decltype(behaviour_of({})), char> marks;
  std::string legend;
  std::string placed;
  std::vector<Turret> turrets = field.turrets;
  std::ranges::sort(turrets, {},
                    [](const Turret& t) { return std::pair(t.cell, behaviour_of(t)); });
  for (const Turret& turret : turrets) {
    const auto behaviour = behaviour_of(turret);
    char& symbol = symbols[turret.cell];
    if (symbol == '.' && behaviour == behaviour_of({{}, turret.heading})) {
      symbol = arrow(turret.heading).front();
    } else if (symbol == '.' && (marks.contains(behaviour) || marks.size() < kMarks.size())) {
      if (!marks.contains(behaviour)) {
        marks.emplace(behaviour, kMarks[marks.size()]);
        legend += fmt::format("  {{ mark = \"{}\", {} }},\n", marks[behaviour], as_keys(turret));
      }
      symbol = marks[behaviour];
    } else {
      placed += fmt::format("  {{ at = [{}, {}], {} }},\n", turret.cell.row, turret.cell.col,
                            as_keys(turret));
    }
  }
  return legend + placed;
}

}  // namespace

Field read_table(const LevelSettings& settings) {
  const Setting& board = settings.require("board");
  const Drawing drawing(board, Drawing::Cells::characters, kMaxSide);
  Field field;
  field.size = drawing.size();
  if (const Setting* const limit = settings.find("time_limit");
      limit != nullptr && !limit->is_word("none")) {
    field.time_limit = limit->as_integer(0, kLargestInt);
  }

  Turret defaults;
  read_timing(settings, defaults);
  Legend legend;
  if (const Setting* const turrets = settings.find("turrets")) {
    for (const Setting& entry : turrets->as_list())
      read_turret_entry(entry, defaults, field, legend);
  }

  Landmark start("start", "S");
  Landmark goal("goal", "G");
  drawing.for_each([&](Cell cell, const Excerpt& symbol) {
    if (symbol.text == ".") return;
    if (symbol.text == "#") return field.walls.push_back(cell);
    if (same_word(symbol.text, "S")) return start.draw_at(cell, symbol);
    if (same_word(symbol.text, "G")) return goal.draw_at(cell, symbol);
    Turret turret = defaults;
    if (const auto heading = parse_arrow(symbol.text)) {
      turret.heading = *heading;
    } else if (const auto entry = legend.find(symbol.text); entry != legend.end()) {
      turret = entry->second;
    } else {
      symbol.unexpected(R"(. (open), # (wall), S, G, a turret as ^ > v <, or a mark in "turrets")");
    }
    turret.cell = cell;
    field.turrets.push_back(turret);
  });
  if (std::ssize(field.turrets) > kMaxTurrets) {
    board.fail(fmt::format("the level has {} turrets, expected at most {}", field.turrets.size(),
                           kMaxTurrets));
  }

  field.start = start.locate(board, settings.find("start"), field.size, 0);
  field.goal = goal.locate(board, settings.find("goal"), field.size, 0);
  if (field.start == field.goal) settings.fail("the start is the goal, expected two cells");
  for (const Cell end : {field.start, field.goal}) {
    if (std::ranges::binary_search(field.walls, end)) {
      settings.fail(label_of(end) + " is a wall, expected the start and the goal on open cells");
    }
  }
  return field;
}

void write_table(const Field& field, TextWriter& out) {
  Grid<char> symbols(field.size, '.');
  for (const Cell wall : field.walls) symbols[wall] = '#';
  symbols[field.start] = 'S';
  symbols[field.goal] = 'G';
  const std::string entries = draw_turrets(field, symbols);

  if (field.time_limit) out << "time_limit = " << *field.time_limit << '\n';
  write_drawing(field.size, [&](Cell cell) { return std::string(1, symbols[cell]); }, 1, out);
  if (!entries.empty()) out << "turrets = [\n" << entries << "]\n";
}

}  // namespace gridproof::escape
