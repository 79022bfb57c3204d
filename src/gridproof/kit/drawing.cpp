#include "gridproof/kit/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"

namespace gridproof {

Place Excerpt::place() const {
  return {line_place.line, line_place.column + count_characters({line_start, text.data()})};
}

void Excerpt::fail(const std::string& message) const { throw InputError(place(), message); }

void Excerpt::unexpected(std::string_view expected) const {
  fail(fmt::format("unexpected {}, expected {}", quote(text), expected));
}

std::vector<Excerpt> lines_of(const Setting& text) {
  std::vector<Excerpt> lines;
  Place place = text.text_place;
  for_each_line(text.as_text(), [&](std::string_view line) {
    if (const std::string_view content = trim(line); !content.empty()) {
      lines.push_back({content, line.data(), place});
    }
    place = {place.line + 1, 1};
  });
  return lines;
}

std::vector<std::string_view> split_characters(std::string_view text) {
  std::vector<std::string_view> characters;
  for_each_character(text, [&](Character c, std::size_t at) {
    if (!is_blank(c.code)) characters.push_back(text.substr(at, c.bytes));
  });
  return characters;
}

void check_board_size(const Setting& board, std::int64_t rows, std::int64_t cols, int max_side) {
  if (rows < 1 || cols < 1) board.fail("the board is empty, expected rows of cells");
  if (rows > max_side || cols > max_side) {
    board.fail(fmt::format("the board has {} and {}, expected at most {} of each",
                           counted(rows, "row"), counted(cols, "column"), max_side));
  }
}

Drawing::Drawing(const Setting& board, Cells cells, int max_side)
    : cells_(cells), lines_(lines_of(board)) {
  const auto width = [&](std::size_t row) { return std::ssize(cells_of(lines_[row])); };
  // The first row may be the one with the typo, so the next two can outvote it.
  const bool next_two_agree = lines_.size() > 2 && width(1) == width(2);
  const auto cols = lines_.empty() ? 0 : width(next_two_agree ? 1 : 0);
  check_board_size(board, std::ssize(lines_), cols, max_side);
  size_ = {static_cast<int>(lines_.size()), static_cast<int>(cols)};
}

std::vector<std::string_view> Drawing::cells_of(const Excerpt& line) const {
  return cells_ == Cells::words ? split_words(line.text) : split_characters(line.text);
}

void Drawing::for_each(const std::function<void(Cell, const Excerpt&)>& visit) const {
  for (int row = 0; row < size_.rows; ++row) {
    const Excerpt& line = lines_[row];
    const auto cells = cells_of(line);
    if (std::ssize(cells) != size_.cols) {
      line.fail(fmt::format("this row has {}, expected {} like the {}",
                            counted(std::ssize(cells), "cell"), size_.cols,
                            row == 0 ? "next" : "first"));
    }
    for (int col = 0; col < size_.cols; ++col) visit({row, col}, line.at(cells[col]));
  }
}

void Landmark::draw_at(Cell cell, const Excerpt& symbol) {
  if (cell_) symbol.fail(fmt::format("this is a second {}, expected only one", name_));
  cell_ = cell;
}

Cell Landmark::locate(const Setting& board, const Setting* setting, Size size, int origin) const {
  if (setting != nullptr) {
    if (cell_) setting->fail(fmt::format("the {} is also drawn, expected one or the other", name_));
    return setting->as_cell(size, origin);
  }
  if (!cell_)
    board.fail(fmt::format("the board has no {}, expected one, drawn as {}", name_, how_));
  return *cell_;
}

std::string_view arrow(Heading heading) {
  return std::string_view("^>v<").substr(ordinal(heading), 1);
}

std::optional<Heading> parse_arrow(std::string_view text) {
  for (const Heading heading : kHeadings) {
    if (same_word(text, arrow(heading))) return heading;
  }
  return std::nullopt;
}

void write_drawing(Size size, const std::function<std::string(Cell)>& symbol_at, int cell_width,
                   TextWriter& out) {
  out << "board = '''\n";
  for_each_cell(size, [&](Cell cell) {
    const std::string symbol = symbol_at(cell);
    out << std::string(std::max<std::ptrdiff_t>(cell_width - std::ssize(symbol), 0), ' ') << symbol
        << (cell.col + 1 == size.cols ? '\n' : ' ');
  });
  out << "'''\n";
}

}  // namespace gridproof
