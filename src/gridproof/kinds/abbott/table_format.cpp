#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/abbott/lattice.hpp"
#include "gridproof/kit/drawing.hpp"

namespace gridproof::abbott {
namespace {

void read_board(const LevelSettings& settings, Maze& maze) {
  const Setting& board = settings.require("board");
  Landmark entrance("entrance", "^, >, v or <, pointing to the first step");
  Landmark goal("goal", "G");
  const auto read_cell = [&](Cell cell, const Excerpt& symbol) {
    if (symbol.text == ".") return;
    if (symbol.text == "#") {
      for (const Heading side : kHeadings) maze.add_wall(cell, side);
    } else if (same_word(symbol.text, "G")) {
      goal.draw_at(cell, symbol);
    } else if (const auto heading = parse_arrow(symbol.text)) {
      entrance.draw_at(cell, symbol);
      maze.first_step = *heading;
    } else {
      symbol.unexpected(". (open), # (solid), G (the goal), or the entrance as ^, >, v or <");
    }
  };
  if (is_lattice(board)) {
    read_lattice(board, maze, read_cell);
  } else {
    const Drawing drawing(board, Drawing::Cells::characters, kMaxSide);
    maze.junctions.reset(drawing.size());
    drawing.for_each(read_cell);
  }
  maze.entrance = entrance.locate(board, nullptr, maze.size(), 1);
  maze.goal = goal.locate(board, settings.find("goal"), maze.size(), 1);
}

void read_signpost(const Excerpt& line, Maze& maze) {
  auto words = split_words(line.text);
  if (words.size() > 2 && words.back() == "*") words.pop_back();
  if (words.size() < 3) line.unexpected("a row, a column and signs, such as 1 2 NL ER");
  const auto coordinate = [&](std::string_view text, std::string_view name, int count) {
    const int value = parse_int(text).value_or(0);
    if (value < 1 || value > count)
      line.at(text).unexpected(fmt::format("a {} from 1 to {}", name, count));
    return value - 1;
  };
  const Cell cell{coordinate(words[0], "row", maze.size().rows),
                  coordinate(words[1], "column", maze.size().cols)};
  for (const std::string_view sign : std::span(words).subspan(2)) {
    const auto arrival = parse_heading(sign.substr(0, 1));
    const auto turns = sign.substr(1) == "-" ? Turns{0} : parse_turns(sign.substr(1));
    if (!arrival || !turns || sign.size() == 1) {
      line.at(sign).unexpected("N, E, S or W and then any of L, F, R and U, or - for none");
    }
    maze.junctions[cell].add_sign(*arrival, *turns);
  }
}

}  // namespace

Turns read_turn_rule(const Setting& setting) {
  if (setting.is_word("no-left")) return kForward | kRight;
  if (setting.is_word("no-right")) return kForward | kLeft;
  if (setting.is_word("any")) return kLeft | kForward | kRight;
  const auto turns = parse_turns(trim(setting.as_text()));
  if (!turns) setting.unexpected(R"("no-left", "no-right", "any", or letters such as "LR")");
  return *turns;
}

Maze read_table(const LevelSettings& settings) {
  Maze maze;
  read_board(settings, maze);
  const Setting* const signs = settings.find("signs");
  const Setting* const turns = settings.find("turns");
  if (signs == nullptr && turns == nullptr) {
    settings.fail(R"(with no signs and no turn rule every cell is a dead end, expected "signs" )"
                  R"(or a rule such as turns = "no-left")");
  }
  if (signs != nullptr) {
    for (const Excerpt& line : lines_of(*signs)) read_signpost(line, maze);
  }
  if (turns != nullptr) maze.unsigned_turns = read_turn_rule(*turns);
  if (const Setting* const u_turns = settings.find("u_turns");
      u_turns != nullptr && u_turns->as_boolean()) {
    maze.unsigned_turns |= kUTurn;
  }
  return maze;
}

void write_table(const Maze& maze, TextWriter& out) {
  if (maze.unsigned_turns != 0 || !maze.has_signs()) {
    out << "turns = \"" << letters_of(maze.unsigned_turns) << "\"\n";
  }
  if (maze.goal == maze.entrance) {
    out << "goal = [" << maze.goal.row + 1 << ", " << maze.goal.col + 1 << "]\n";
  }
  const auto symbol_at = [&](Cell cell) {
    if (cell == maze.entrance) return std::string(arrow(maze.first_step));
    return std::string(cell == maze.goal ? "G" : ".");
  };
  if (maze.has_walls()) {
    write_lattice(maze, symbol_at, out);
  } else {
    write_drawing(maze.size(), symbol_at, 1, out);
  }
  if (!maze.has_signs()) return;

  out << "signs = '''\n";
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    if (!junction.has_signs()) return;
    out << cell.row + 1 << ' ' << cell.col + 1;
    for (const Heading arrival : kHeadings) {
      if (!junction.has_sign(arrival)) continue;
      const Turns turns = junction.sign(arrival);
      out << ' ' << letter(arrival) << (turns == 0 ? "-" : letters_of(turns));
    }
    out << '\n';
  });
  out << "'''\n";
}

}  // namespace gridproof::abbott
