#include "gridproof/kinds/abbott/lattice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof::abbott {
namespace {

using VisitCell = std::function<void(Cell, const Excerpt&)>;

std::ptrdiff_t count_corners(const Excerpt& line) { return std::ranges::count(line.text, '+'); }

/// Reads the line of corners above `row`. A `-` between two `+` signs is a wall.
void read_corners(const Excerpt& line, int row, Maze& maze) {
  const int cols = maze.size().cols;
  if (!line.text.starts_with('+') || !line.text.ends_with('+') || count_corners(line) != cols + 1) {
    line.fail(
        fmt::format("this is not a whole line of corners, expected {} + signs like the "
                    "others, with - for a wall between two",
                    cols + 1));
  }
  int col = -1;
  for (const std::string_view symbol : split_characters(line.text)) {
    if (symbol == "+") {
      ++col;
    } else if (symbol == "-") {
      maze.add_wall({row, col}, Heading::north);
    } else {
      line.at(symbol).unexpected("+, - or a space in a line of corners");
    }
  }
}

/// Reads a row in which every cell has a mark, so that white space can be ignored.
void read_marked_cells(const Excerpt& line, int row, Maze& maze, const VisitCell& visit) {
  int col = 0;
  for (const std::string_view symbol : split_characters(line.text)) {
    if (symbol == "|") {
      maze.add_wall({row, col}, Heading::west);
    } else {
      visit({row, col++}, line.at(symbol));
    }
  }
}

/// Visits each character of a line that is not white space, with its column on the screen.
template <class Visit>
void for_each_column(const Excerpt& line, Visit visit) {
  const std::string_view whole(line.line_start, line.text.data() + line.text.size());
  int column = line.line_place.column;
  for_each_character(whole, [&](Character c, std::size_t at) {
    if (!is_blank(c.code)) visit(line.at(whole.substr(at, c.bytes)), column);
    ++column;
  });
}

/// Reads a row with blank cells. The corners in the line above show which cell a mark is in.
void read_aligned_cells(const Excerpt& line, const Excerpt& above, int row, Maze& maze,
                        const VisitCell& visit) {
  if (line.text.find('\t') != std::string_view::npos ||
      above.text.find('\t') != std::string_view::npos) {
    line.fail("tabs hide which cells are blank, expected spaces, or a . in every empty cell");
  }
  std::vector<int> corners;
  for_each_column(above, [&](const Excerpt& symbol, int column) {
    if (symbol.text == "+") corners.push_back(column);
  });
  int last_marked = -1;
  for_each_column(line, [&](const Excerpt& symbol, int column) {
    const auto corner =
        static_cast<int>(std::ranges::lower_bound(corners, column) - corners.begin());
    const bool is_inside = corner < std::ssize(corners);
    const bool is_under_corner = is_inside && corners[corner] == column;
    if (symbol.text == "|") {
      if (!is_under_corner) symbol.fail("this wall is out of line, expected it under a +");
      maze.add_wall({row, corner}, Heading::west);
    } else {
      if (!is_inside || corner == 0 || is_under_corner || corner == last_marked) {
        symbol.fail("this is in no cell of its own, expected one mark at most between two + signs");
      }
      last_marked = corner;
      visit({row, corner - 1}, symbol);
    }
  });
}

}  // namespace

bool is_lattice(const Setting& board) {
  const auto lines = lines_of(board);
  return !lines.empty() &&
         (lines.front().text.starts_with('+') || lines.back().text.starts_with('+'));
}

void read_lattice(const Setting& board, Maze& maze, const VisitCell& visit) {
  const std::vector<Excerpt> lines = lines_of(board);
  const auto rows = std::ssize(lines) / 2;
  // The first line may be the one with the typo, so the next two lines of corners can outvote it.
  const bool next_two_agree = lines.size() > 4 && lines[2].text.starts_with('+') &&
                              count_corners(lines[2]) == count_corners(lines[4]);
  const auto cols = count_corners(lines[next_two_agree ? 2 : 0]) - 1;
  check_board_size(board, rows, cols, kMaxSide);
  maze.junctions.reset({static_cast<int>(rows), static_cast<int>(cols)});

  for (int index = 0; index < std::ssize(lines); ++index) {
    const Excerpt& line = lines[index];
    if (index % 2 == 0) {
      read_corners(line, index / 2, maze);
    } else if (line.text.starts_with('+')) {
      line.fail("two lines of corners follow each other, expected a row of cells between them");
    } else if (std::ssize(split_characters(line.text)) - std::ranges::count(line.text, '|') ==
               cols) {
      read_marked_cells(line, index / 2, maze, visit);
    } else {
      read_aligned_cells(line, lines[index - 1], index / 2, maze, visit);
    }
  }
  if (lines.size() % 2 == 0) {
    lines.back().fail("the board ends with a row of cells, expected a line of corners below it");
  }
}

void write_lattice(const Maze& maze, const std::function<std::string(Cell)>& symbol_at,
                   TextWriter& out) {
  const Size size = maze.size();
  const auto write_corners = [&](int row, Heading side) {
    for (int col = 0; col < size.cols; ++col) {
      out << (maze.is_closed({row, col}, side) ? "+---" : "+   ");
    }
    out << "+\n";
  };
  out << "board = '''\n";
  write_corners(0, Heading::north);
  for (int row = 0; row < size.rows; ++row) {
    for (int col = 0; col < size.cols; ++col) {
      out << (maze.is_closed({row, col}, Heading::west) ? "| " : "  ") << symbol_at({row, col})
          << ' ';
    }
    out << "|\n";
    write_corners(row, Heading::south);
  }
  out << "'''\n";
}

}  // namespace gridproof::abbott
