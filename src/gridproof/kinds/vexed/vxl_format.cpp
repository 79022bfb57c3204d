#include "gridproof/kinds/vexed/vxl_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "gridproof/base/encoding.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/vexed/rules.hpp"
#include "gridproof/kit/drawing.hpp"
#include "gridproof/model/stored_solution.hpp"

namespace gridproof::vexed {
namespace {

constexpr std::string_view kVxlColours = "abcdefgh";
constexpr std::size_t kFirstSolutionField = 3;
constexpr std::size_t kMaxFields = 5;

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
  std::set<Tile> colours;
  for_each_cell(board.size(), [&](Cell cell) {
    if (is_block(board[cell])) colours.insert(board[cell]);
  });
  return {colours.begin(), colours.end()};
}

/// The offset at which the Vexed game plays a board correctly, if there is one. In that game
/// nothing falls in the top row or the left column, and nothing vanishes in the bottom row. So a
/// board gets a border of walls, and is moved no further than that requires.
std::optional<Cell> offset_in_pack(const Board& board) {
  Cell first{kMaxSide, kMaxSide};
  Cell last{-1, -1};
  for_each_cell(board.size(), [&](Cell cell) {
    if (board[cell] == kWall) return;
    first = {std::min(first.row, cell.row), std::min(first.col, cell.col)};
    last = {std::max(last.row, cell.row), std::max(last.col, cell.col)};
  });
  const int width = last.col - first.col + 1;
  if (last.row - first.row >= kVxlRoom.rows || width > kVxlSize.cols) return std::nullopt;
  const Cell offset{std::max(1 - first.row, std::min(0, kVxlRoom.rows - last.row)),
                    std::max(1 - first.col, std::min(0, kVxlRoom.cols - last.col))};
  if (width < kVxlSize.cols) return offset;

  // A published level takes the full width. That works if nothing can fall in the left column.
  for (Cell cell = first; cell.row < last.row; ++cell.row) {
    if (board[cell] != kWall && board[cell + Cell{1, 0}] != kWall) return std::nullopt;
  }
  return Cell{offset.row, -first.col};
}

/// The solution field for a board that is moved by `offset`, or "" if the game could not take it.
std::string solution_field(const std::vector<std::string>& moves, Cell offset) {
  constexpr std::size_t kMaxMoves = 255;  // the game keeps a par in one byte
  if (moves.size() > kMaxMoves) return {};
  std::string field;
  const auto add = [&](char letter, int shift, int count) {
    const char a = letter < 'a' ? 'A' : 'a';
    const int index = letter - a + shift;
    field += static_cast<char>(a + index);
    return index >= 0 && index < count;
  };
  for (const std::string& move : moves) {
    if (move.size() != 2 || !add(move[0], offset.col, kVxlSize.cols) ||
        !add(move[1], offset.row, kVxlSize.rows))
      return {};
  }
  return field;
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

bool is_typical_line(std::string_view line) {
  return line.find(';') != std::string_view::npos && std::ranges::count(line, '/') > 2;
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
    if (fields.size() > kMaxFields) line.at(fields[kMaxFields]).unexpected("at most five fields");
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
  if (!offset_in_pack(puzzle.board))
    obstacles.emplace_back("a board over 8 wide or 6 high within its walls");
  if (colours_on(puzzle.board).size() > kVxlColours.size())
    obstacles.emplace_back("over 8 colours");
  return obstacles;
}

void write_fields(const Puzzle& puzzle, TextWriter& out) {
  const std::vector<Tile> colours = colours_on(puzzle.board);
  const auto letter_of = [&](Tile colour) {
    const bool all_have_letters = colours.back() <= kVxlColours.size();
    return kVxlColours[all_have_letters ? colour - 1
                                        : std::ranges::find(colours, colour) - colours.begin()];
  };
  const Cell offset = offset_in_pack(puzzle.board).value_or(Cell{});
  int walls = 0;
  for_each_cell(kVxlSize, [&](Cell cell) {
    const Tile tile = puzzle.board.at({cell.row - offset.row, cell.col - offset.col});
    const bool ends_row = cell.col + 1 == kVxlSize.cols;
    if (tile == kWall) ++walls;
    if (walls > 0 && (tile != kWall || ends_row)) out << std::exchange(walls, 0);
    if (tile != kWall) out << (tile == kEmpty ? '~' : letter_of(tile));
    if (ends_row && cell.row + 1 < kVxlSize.rows) out << '/';
  });

  // The game takes all the rest of the line as one solution, so there is no fifth field.
  std::string shortest;
  for (const auto& moves : puzzle.stored_solutions) {
    const std::string field = solution_field(moves, offset);
    if (!field.empty() && (shortest.empty() || field.size() < shortest.size())) shortest = field;
  }
  out << ';' << shortest;
}

void write_vxl(std::span<const Level* const> levels, TextWriter& out) {
  if (std::ssize(levels) > kMostVxlLevels) {
    throw Unsupported(
        fmt::format("a .vxl pack cannot hold {} levels, only {}: choose some with --level",
                    levels.size(), kMostVxlLevels));
  }
  int number = 0;
  for (const Level* level : levels) {
    if (level->name().find_first_of(std::string_view(";\r\n\0", 4)) != std::string::npos) {
      throw Unsupported(
          "a .vxl pack cannot hold a semicolon, a line break or a NUL in a name, as in " +
          quote(level->name()));
    }
    out << number++ << ';' << level->name() << ';';
    level->writable().write_contest(out);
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

std::string with_board(std::string_view text, std::int64_t line, const Level& level) {
  constexpr std::size_t kBoardField = 2;
  const std::string_view old_board =
      trim(split(split(text, '\n').at(line - 1), ';').at(kBoardField));
  const std::string fields =
      written_by([&](TextWriter& out) { level.writable().write_contest(out); });
  return std::string(text).replace(old_board.data() - text.data(), old_board.size(),
                                   split(fields, ';').front());
}

std::string renumbered(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  int number = INT32_MAX;
  for (const std::string_view line : lines) {
    if (holds_level(line))
      number = std::min(number, parse_int(trim(split(line, ';').front())).value_or(0));
  }
  std::string result;
  for (std::int64_t next = number; const std::string_view line : lines) {
    if (holds_level(line)) result += std::to_string(next++);
    (result += line.substr(holds_level(line) ? line.find(';') : 0)) += '\n';
  }
  result.pop_back();
  return result;
}

}  // namespace gridproof::vexed
