#include "gridproof/kinds/escape/contest_format.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kit/detect_kind.hpp"

namespace gridproof::escape {
namespace {

Turret read_turret(Scanner& in, Size size) {
  constexpr std::string_view kDirection = "a castle's direction: N, E, S or W";
  const auto heading = parse_heading(in.word(kDirection));
  if (!heading) in.unexpected(kDirection);
  Turret turret;
  turret.heading = *heading;
  turret.period = in.integer("the castle's period", 1, kLargestInt);
  turret.speed = in.integer("the speed of its bullets", 1, kLargestInt);
  turret.cell.row = in.integer("the castle's row", 0, size.rows - 1);
  turret.cell.col = in.integer("the castle's column", 0, size.cols - 1);
  return turret;
}

}  // namespace

bool resembles(std::string_view text) {
  const auto lines = leading_lines(text, 2);
  if (lines.empty()) return false;
  const bool castle_follows = lines.size() == 2 && lines[1].size() == 5 &&
                              parse_heading(lines[1][0]) && is_numbers({lines[0][0]}, 1);
  return castle_follows || is_numbers(lines[0], 4);
}

bool is_typical_line(std::string_view line) {
  const Words words = split_words(line);
  if (is_numbers(words, 4)) return words[2] == "0";  // a field with no castles
  return words.size() == 5 && parse_heading(words[0]) &&
         is_numbers({words.begin() + 1, words.end()}, 4);
}

Field read_case(Scanner& in) {
  Field field;
  field.goal.row = in.integer("the last row m", 0, kMaxSide - 1);
  field.goal.col = in.integer("the last column n", field.goal.row == 0 ? 1 : 0, kMaxSide - 1);
  field.size = {field.goal.row + 1, field.goal.col + 1};
  field.turrets.resize(in.integer("the number of castles k", 0, kMaxTurrets));
  field.time_limit = in.integer("the time limit d", 0, kLargestInt);
  for (Turret& turret : field.turrets) {
    in.end_line();
    turret = read_turret(in, field.size);
  }
  in.end_case();
  return field;
}

std::vector<std::string> beyond_contest(const Field& field) {
  std::vector<std::string> beyond;
  if (!field.walls.empty()) beyond.emplace_back("walls");
  if (field.start != Cell{}) beyond.emplace_back("a start away from the top left");
  if (field.goal != Cell{field.size.rows - 1, field.size.cols - 1}) {
    beyond.emplace_back("a goal away from the bottom right");
  }
  if (std::ranges::any_of(field.turrets, [](const Turret& turret) { return turret.phase != 0; })) {
    beyond.emplace_back("firing phases");
  }
  if (!field.time_limit) beyond.emplace_back("the lack of a time limit");
  return beyond;
}

void write_input(const Field& field, TextWriter& out) {
  out << field.goal.row << ' ' << field.goal.col << ' ' << std::int64_t{std::ssize(field.turrets)}
      << ' ' << field.time_limit.value_or(kLargestInt) << '\n';
  for (const Turret& turret : field.turrets) {
    out << letter(turret.heading) << ' ' << turret.period << ' ' << turret.speed << ' '
        << turret.cell.row << ' ' << turret.cell.col << '\n';
  }
}

}  // namespace gridproof::escape
