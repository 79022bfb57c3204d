#include "gridproof/kinds/vexed/vxl_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "gridproof/base/encoding.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/puzzle/drawing.hpp"
#include "gridproof/puzzle/stored_solution.hpp"

namespace gridproof::vexed {
namespace {

constexpr Size kVxlSize{8, 10};
constexpr std::string_view kVxlColours = "abcdefgh";
constexpr std::size_t kFirstSolutionField = 3;
constexpr std::size_t kMostFields = 5;

bool holds_level(std::string_view line) { return !trim(line).empty() && trim(line).front() != '#'; }

/// The tiles of one row, each with the text that it comes from.
std::vector<std::pair<Tile, Excerpt>> read_row(const Excerpt& row) {
  std::vector<std::pair<Tile, Excerpt>> tiles;
  for (std::string_view rest = trim(row.text);
       !rest.empty() && std::ssize(tiles) <= kVxlSize.cols;) {
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    const Excerpt item = row.at(rest.substr(0, digits > 0 ? digits : first_character(rest).bytes));
    rest = trim(rest.substr(item.text.size()));
    const auto colour = std::ranges::find_if(
        kVxlColours, [&](const char& letter) { return same_word(item.text, {&letter, 1}); });
    if (digits > 0) {
      const int walls = parse_int(item.text).value_or(0);
      if (walls < 1 || walls > kVxlSize.cols) item.unexpected("a number of walls from 1 to 10");
      tiles.insert(tiles.end(), walls, {kWall, item});
    } else if (colour != kVxlColours.end()) {
      tiles.emplace_back(colour - kVxlColours.begin() + 1, item);
    } else if (item.text == "~") {
      tiles.emplace_back(kEmpty, item);
    } else {
      item.unexpected("a number of walls, ~ (empty), or a block from a to h");
    }
  }
  if (std::ssize(tiles) > kVxlSize.cols) row.fail("this row is too long, expected 10 cells");
  if (std::ssize(tiles) < kVxlSize.cols) {
    row.fail(fmt::format("this row has {}, expected 10", counted(std::ssize(tiles), "cell")));
  }
  return tiles;
}

Board read_board(const Excerpt& field) {
  const auto rows = split(field.text, '/');
  if (std::ssize(rows) != kVxlSize.rows) {
    field.fail(fmt::format("the board {} has {}, expected 8 with / between them", quote(field.text),
                           counted(std::ssize(rows), "row")));
  }
  Board board(kVxlSize);
  Grid<Excerpt> sources(kVxlSize);
  for (Cell cell; cell.row < kVxlSize.rows; cell = {cell.row + 1, 0}) {
    for (const auto& [tile, source] : read_row(field.at(rows[cell.row]))) {
      board[cell] = tile;
      sources[cell] = source;
      ++cell.col;
    }
  }
  for_each_cell(kVxlSize, [&](Cell cell) {
    if (const auto fault = board.fault_at(cell)) sources[cell].fail(*fault);
  });
  return board;
}

/// The colours on a board, in order.
std::vector<Tile> colours_on(const Board& board) {
  std::vector<Tile> colours;
  for_each_cell(board.size(), [&](Cell cell) {
    if (is_block(board[cell]) && std::ranges::count(colours, board[cell]) == 0)
      colours.push_back(board[cell]);
  });
  std::ranges::sort(colours);
  return colours;
}

}  // namespace

bool resembles(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (holds_level(line)) {
      const auto fields = split(line, ';');
      return fields.size() >= kFirstSolutionField && parse_int(trim(fields[0])) &&
             line.find('/') != std::string_view::npos;
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return false;
}

void read_vxl(std::string_view text, const std::function<void(std::string, Puzzle)>& visit) {
  std::int64_t number = 0;
  for_each_line(text, [&](std::string_view characters) {
    const Excerpt line{characters, characters.data(), {++number, 1}};
    if (!holds_level(line.text)) return;
    auto fields = split(line.text, ';');
    while (fields.size() > kFirstSolutionField && trim(fields.back()).empty()) fields.pop_back();
    if (fields.size() < kFirstSolutionField || !parse_int(trim(fields[0]))) {
      line.unexpected("a level as number;title;board;solution, or # and a comment");
    }
    Puzzle puzzle;
    puzzle.board = read_board(line.at(fields[2]));
    if (fields.size() > kMostFields) line.at(fields[kMostFields]).unexpected("at most five fields");
    for (std::size_t i = kFirstSolutionField; i < fields.size(); ++i) {
      puzzle.stored_solutions.push_back(split_moves(fields[i]));
    }
    visit(std::string(trim(fields[1])), std::move(puzzle));
  });
}

std::vector<std::int64_t> level_lines(std::string_view text) {
  std::vector<std::int64_t> numbers;
  std::int64_t number = 0;
  for_each_line(text, [&](std::string_view line) {
    ++number;
    if (holds_level(line)) numbers.push_back(number);
  });
  return numbers;
}

std::vector<std::string> beyond_vxl(const Puzzle& puzzle) {
  std::vector<std::string> obstacles;
  const Size size = puzzle.board.size();
  if (size.rows > kVxlSize.rows || size.cols > kVxlSize.cols) {
    obstacles.emplace_back("a board over 10 wide or 8 high");
  }
  if (colours_on(puzzle.board).size() > kVxlColours.size())
    obstacles.emplace_back("over 8 colours");
  for (const auto& moves : puzzle.stored_solutions) {
    if (std::ranges::any_of(
            moves, [](const std::string& move) { return move.find(';') != std::string::npos; })) {
      obstacles.emplace_back("a semicolon in a solution");
    }
  }
  return obstacles;
}

/// A smaller board gets walls to its right and below, so its moves keep their names.
void write_fields(const Puzzle& puzzle, TextWriter& out) {
  const std::vector<Tile> colours = colours_on(puzzle.board);
  const auto letter_of = [&](Tile colour) {
    const bool all_have_letters = colours.back() <= kVxlColours.size();
    return kVxlColours[all_have_letters ? colour - 1
                                        : std::ranges::find(colours, colour) - colours.begin()];
  };
  int walls = 0;
  for_each_cell(kVxlSize, [&](Cell cell) {
    const Tile tile = puzzle.board.at(cell);
    const bool ends_row = cell.col + 1 == kVxlSize.cols;
    if (tile == kWall) ++walls;
    if (walls > 0 && (tile != kWall || ends_row)) out << std::exchange(walls, 0);
    if (tile != kWall) out << (tile == kEmpty ? '~' : letter_of(tile));
    if (ends_row && cell.row + 1 < kVxlSize.rows) out << '/';
  });
  if (puzzle.stored_solutions.empty()) out << ';';
  for (const auto& moves : puzzle.stored_solutions) out << fmt::format(";{}", fmt::join(moves, ""));
}

void write_vxl(std::span<const Level* const> levels, TextWriter& out) {
  int number = 0;
  for (const Level* level : levels) {
    if (level->name().find_first_of(";\r\n") != std::string::npos) {
      throw Unsupported("a .vxl pack cannot hold a semicolon or a line break in a name, as in " +
                        quote(level->name()));
    }
    out << number++ << ';' << level->name() << ';';
    level->write_contest(out);
    out << "\r\n";  // as in the published packs
  }
}

std::string with_better_solutions(std::string_view bytes, const Levels& levels,
                                  const FoundSolutions& found) {
  std::size_t index = 0;
  return edit_lines(bytes, [&](std::string& line) {
    if (!holds_level(line)) return;
    const Level& level = *levels.at(index);
    const auto solution = found.find(index++);
    if (solution == found.end()) return;

    const auto pieces = split(line, ';');
    std::vector<std::string> fields(pieces.begin(), pieces.end());
    if (fields.size() == kFirstSolutionField) fields.emplace_back();
    for (std::size_t i = kFirstSolutionField; i < fields.size(); ++i) {
      const auto stored = split_moves(fields[i]);
      if (stored.empty() ? i == kFirstSolutionField
                         : StoredSolution(level, stored).is_beaten_by(solution->second)) {
        fields[i] = fmt::format("{}", fmt::join(solution->second, ""));
      }
    }
    line = fmt::format("{}", fmt::join(fields, ";"));
  });
}

}  // namespace gridproof::vexed
