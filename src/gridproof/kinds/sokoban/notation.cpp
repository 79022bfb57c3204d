#include "gridproof/kinds/sokoban/notation.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"

namespace gridproof::sokoban {
namespace {

struct Symbol {
  char32_t code;
  Place place;
};

using Symbols = std::vector<Symbol>;

std::string quoted_symbol(const Symbol& symbol) {
  std::string text;
  append_utf8(text, symbol.code);
  return quote(text);
}

/// Expands `4#` and `2(3#-)`, a character at a time.
class RunExpander {
 public:
  /// `limit` says in words that there may be `most` symbols.
  RunExpander(std::size_t most, std::string_view limit) : most_(most), limit_(limit) {}

  void add(const Symbol& symbol) {
    last_place_ = symbol.place;
    if (symbol.code >= '0' && symbol.code <= '9') {
      count_ = std::min(10 * count_.value_or(0) + (symbol.code - '0'), most_ + 1);
      return;
    }
    if (symbol.code == ')' && (count_ || groups_.empty()))
      throw InputError(symbol.place, "unexpected \")\", expected it to end a group such as 2(#-)");
    const Run run{symbols_.size(), std::exchange(count_, std::nullopt).value_or(1)};
    if (symbol.code == '(') return groups_.push_back(run);
    if (symbol.code == ')') {
      repeat(groups_.back());
      return groups_.pop_back();
    }
    symbols_.push_back(symbol);
    repeat(run);
  }

  Symbols finish() && {
    if (count_)
      throw InputError(last_place_, "a count ends the line, expected something to repeat");
    if (!groups_.empty()) throw InputError(last_place_, "a group is left open, expected \")\"");
    return std::move(symbols_);
  }

 private:
  struct Run {
    std::size_t start;
    std::size_t count;
  };

  void repeat(Run run) {
    const std::size_t length = symbols_.size() - run.start;
    if (run.count == 0) throw InputError(last_place_, "a count of 0, expected one from 1");
    if (run.start + std::uint64_t{length} * run.count > most_)
      throw InputError(last_place_, fmt::format("this is too long, expected {}", limit_));
    for (std::size_t index = 0; index < length * (run.count - 1); ++index)
      symbols_.push_back(symbols_[run.start + index]);
  }

  std::size_t most_;
  std::string_view limit_;
  Symbols symbols_;
  std::vector<Run> groups_;
  std::optional<std::size_t> count_;
  Place last_place_;
};

// Each symbol stands at the number of its tile.
constexpr std::string_view kTileSymbols = " .$*@+??#";
constexpr std::string_view kBoardLimit = "at most 128 rows and columns";
static_assert(kMaxSide == 128);

Tile tile_of(const Symbol& symbol) {
  switch (symbol.code) {
    case '#': return kWall;
    case '.': return kGoal;
    case '$':
    case 'b': return kBox;
    case '*':
    case 'B': return kBox | kGoal;
    case '@':
    case 'p': return kPlayer;
    case '+':
    case 'P': return kPlayer | kGoal;
    case ' ':
    case '-':
    case '_':
    case U'\u00a0': return 0;  // as in a board that was copied from a web page
    default:
      throw InputError(symbol.place,
                       fmt::format("unexpected {}, expected # (a wall), @ + (the player), $ * (a "
                                   "box), . (a goal), or a space, - or _ (floor)",
                                   quoted_symbol(symbol)));
  }
}

/// The rows from the first to the last that is not all floor, without the floor at their ends.
std::vector<Symbols> rows_in(std::span<const Excerpt> lines) {
  constexpr std::size_t kMostInLine = std::size_t{2} * kMaxSide * kMaxSide;
  std::vector<Symbols> rows;
  const auto add_row = [&](Symbols row, Place place) {
    std::size_t drawn = 0;
    for (std::size_t index = 0; index < row.size(); ++index)
      drawn = tile_of(row[index]) != 0 ? index + 1 : drawn;
    row.resize(drawn);
    if (rows.size() < kMaxSide && !(rows.empty() && row.empty()))
      return rows.push_back(std::move(row));
    if (!row.empty())
      throw InputError(place, fmt::format("one row too many, expected {}", kBoardLimit));
  };
  for (const Excerpt& line : lines) {
    RunExpander expander(kMostInLine, kBoardLimit);
    Place place = line.place();
    for_each_character(trim_end(line.text), [&](Character character, std::size_t) {
      expander.add({character.code, place});
      ++place.column;
    });
    const Symbols symbols = std::move(expander).finish();
    auto start = symbols.begin();
    do {
      const auto end = std::ranges::find(start, symbols.end(), U'|', &Symbol::code);
      add_row({start, end}, line.place());
      start = end == symbols.end() ? end : end + 1;
    } while (start != symbols.end());
  }
  while (!rows.empty() && rows.back().empty()) rows.pop_back();
  return rows;
}

}  // namespace

void read_board(std::span<const Excerpt> lines, Place place, Puzzle& puzzle) {
  try {
    const std::vector<Symbols> rows = rows_in(lines);
    if (rows.empty()) throw InputError(place, "the board is empty, expected some rows");
    const auto is_drawn = [](const Symbol& symbol) { return tile_of(symbol) != 0; };
    const Symbols& longest = *std::ranges::max_element(rows, {}, &Symbols::size);
    auto indent = std::ssize(longest);
    for (const Symbols& row : rows) {
      if (!row.empty())
        indent = std::min(indent, std::ranges::find_if(row, is_drawn) - row.begin());
    }
    const auto width = static_cast<int>(std::ssize(longest) - indent);
    if (width > kMaxSide)
      throw InputError(longest.back().place,
                       fmt::format("this is too long, expected {}", kBoardLimit));

    Board board({static_cast<int>(rows.size()), width});
    for_each_cell(board.size(), [&](Cell cell) {
      const Symbols& row = rows[cell.row];
      if (cell.col + indent < std::ssize(row)) board[cell] = tile_of(row[cell.col + indent]);
    });
    puzzle.board = std::move(board);
    const std::optional<Fault> fault = fault_of(puzzle.board);
    if (!fault) return;
    if (const Symbols& row = rows[fault->cell.row]; !row.empty()) {
      const auto index = fault->cell.col + indent;
      const auto last = std::min(index, std::ssize(row) - 1);
      place = {row[last].place.line, row[last].place.column + static_cast<int>(index - last)};
    }
    puzzle.mistake.emplace(place, fault->message);
  } catch (const InputError& mistake) {
    puzzle.mistake = mistake;
  }
}

std::string text_of(const Board& board) {
  std::string text;
  for (int row = 0; row < board.size().rows; ++row) {
    std::string line;
    for (const Tile tile : board.row(row)) line += kTileSymbols[tile];
    // A blank line would end the board.
    (text += trim(line).empty() ? "-" : trim_end(line)) += '\n';
  }
  return text;
}

std::vector<std::string> read_moves(std::string_view text, Place place) {
  static_assert(kMostMoves == 1'000'000);
  RunExpander expander(kMostMoves, "at most 1,000,000 moves");
  for_each_character(text, [&](Character character, std::size_t) {
    if (!is_blank(character.code) && character.code != '\n') expander.add({character.code, place});
  });
  std::vector<std::string> moves;
  for (const Symbol& symbol : std::move(expander).finish())
    append_utf8(moves.emplace_back(), symbol.code);
  return moves;
}

std::vector<std::string> split_moves(std::string_view text) {
  // From the first word that is no LURD, the words stay whole. Else "left" would make a move.
  const std::size_t foreign = text.find_first_not_of("lurdLURD0123456789() ");
  const std::size_t end =
      foreign == std::string_view::npos ? text.size() : text.rfind(' ', foreign) + 1;
  try {
    std::vector<std::string> moves = read_moves(text.substr(0, end), {});
    for (const std::string_view word : split_words(text.substr(end))) moves.emplace_back(word);
    return moves;
  } catch (const InputError&) {
    return {std::string(text)};
  }
}

std::string text_of(std::span<const std::string> moves, std::string_view line_end) {
  constexpr std::size_t kMovesInLine = 70;
  std::string text;
  for (std::size_t index = 0; index < moves.size();) {
    text += moves[index++];
    if (index % kMovesInLine == 0 || index == moves.size()) text += line_end;
  }
  return text;
}

void sort_solutions(Puzzle& puzzle) {
  std::erase(puzzle.stored_solutions, std::vector<std::string>());
  std::ranges::stable_sort(puzzle.stored_solutions, {},
                           [](const auto& moves) { return moves.size(); });
}

}  // namespace gridproof::sokoban
