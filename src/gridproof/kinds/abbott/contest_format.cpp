#include "gridproof/kinds/abbott/contest_format.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/base/byte_block.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kit/detect_kind.hpp"
#include "gridproof/kit/painter.hpp"

namespace gridproof::abbott {
namespace {

constexpr std::string_view kSignSyntax =
    "a sign such as NLF (N, E, S or W, then any of L, F and R), or the * that ends the line";

constexpr std::uint8_t kBadLetter = 0x80;

/// A table that maps each of `letters`, in either case, to the matching item of `values`.
constexpr std::array<std::uint8_t, 256> letter_table(std::string_view letters,
                                                     std::array<unsigned, 4> values) {
  std::array<std::uint8_t, 256> table{};
  table.fill(kBadLetter);
  for (std::size_t i = 0; i < letters.size(); ++i) {
    table[letters[i]] = table[letters[i] - 'A' + 'a'] = static_cast<std::uint8_t>(values[i]);
  }
  return table;
}

constexpr auto kHeadingOf = letter_table("NESW", {0, 1, 2, 3});
constexpr auto kTurnOf = letter_table("LFR", {kLeft, kForward, kRight});

void grow_to_hold(Size& size, Cell cell) {
  size = {std::max(size.rows, cell.row + 1), std::max(size.cols, cell.col + 1)};
}

struct TidyLine {
  int length = 0;
  Cell cell;
  Junction signs;
};

/// Reads a line such as "1 2 NL ER *" from 32 bytes, with hardly a branch. It takes only what
/// programs write: single digits, capitals and single spaces.
std::optional<TidyLine> read_tidy_line(const char* text) {
  const ByteBlock block(text);
  const std::uint32_t ends = block.places_of('\n');
  const std::uint32_t star = (ends & -ends) >> 1;
  const std::uint32_t body = (star - 1) & ~0xfU;
  const std::uint32_t spaces = block.places_of(' ') & (star - 1);
  const std::array turns{block.places_of('F'), block.places_of('R'), 0U, block.places_of('L')};
  const std::uint32_t any_turn = (turns[0] | turns[1] | turns[3]) & body;

  std::uint32_t any_heading = 0;
  unsigned signs = 0;
  for (int arrival = 0; arrival < 4; ++arrival) {
    const std::uint32_t headings = block.places_of("NESW"[arrival]) & body;
    // The sum carries through the turns that follow each heading.
    const std::uint32_t own = any_turn & ~(any_turn + (headings << 1));
    for (int turn = 0; turn < 4; ++turn)
      signs |= unsigned{(own & turns[turn]) != 0} << (4 * arrival + turn);
    any_heading |= headings;
  }

  const unsigned row = text[0] - '1';
  const unsigned col = text[2] - '1';
  const std::uint32_t misplaced = (body & ~(any_heading | any_turn | spaces)) |
                                  (spaces << 1 ^ (0b100 | any_heading | star)) |
                                  (any_heading << 1 & ~any_turn) | (~spaces & 0b1000);
  const int length = std::countr_zero(ends);
  if (star == 0 || misplaced != 0 || std::max(row, col) > 8 || text[length - 1] != '*')
    return std::nullopt;
  return TidyLine{
      length, {static_cast<int>(row), static_cast<int>(col)}, Junction::with_signs(signs)};
}

char* put_coordinate(char* at, int index) {
  if (index >= 9) return put_number(at, index + 1);
  *at = static_cast<char>('1' + index);
  return at + 1;
}

}  // namespace

bool resembles(std::string_view text) {
  const auto lines = leading_lines(text, 2);
  if (lines.size() == 1) return lines[0] == Words{"END"};
  if (lines.empty() || lines[1].size() < 3) return false;
  return is_numbers({lines[1][0], lines[1][1]}, 2) && !is_numbers({lines[1][2]}, 1);
}

bool is_typical_line(std::string_view line) {
  const Words words = split_words(line);
  if (words.size() < 3) return words == Words{"0"} || words == Words{"END"};
  return is_numbers({words[0], words[1]}, 2) &&
         (words.back() == "*" || (words.size() == 5 && parse_heading(words[2])));
}

bool MazeReader::read_name() {
  // A missing END is forgiven, but a file with nothing in it is more likely an accident.
  if (has_read_any_ && in_.at_end()) return false;
  has_read_any_ = true;
  maze_.name = in_.rest_of_line("a maze's name, or END");
  if (maze_.name == "END") return false;
  // A name such as "end" or "EDN" with nothing after it was meant to be END.
  if (maze_.name.size() > 4 || maze_.name.find_first_of("EeDd") == std::string::npos) return true;
  const Place place = in_.place();
  if (!in_.at_end()) return true;
  if (same_word(maze_.name, "END")) return false;
  in_.fail_at(place, "the input ends after " + quote(maze_.name) + ", expected END, or a maze");
}

Junction MazeReader::read_signs() {
  Junction signs;
  while (true) {
    const std::string_view sign = in_.word(kSignSyntax);
    if (sign == "*") return signs;
    const unsigned arrival = kHeadingOf[static_cast<unsigned char>(sign.front())];
    // Reading the first, middle and last letter after the heading covers up to three turns with no
    // branch. If there is no such letter, all three read the heading, which fails as a turn.
    const auto turn_at = [&](std::size_t i) {
      return kTurnOf[static_cast<unsigned char>(sign[i])];
    };
    const std::size_t last = sign.size() - 1;
    Turns turns = turn_at(std::min<std::size_t>(1, last)) | turn_at((last + 1) / 2) | turn_at(last);
    for (std::size_t i = 2; last > 3 && i < last; ++i) turns |= turn_at(i);
    if (((arrival | turns) & kBadLetter) != 0) in_.unexpected(kSignSyntax);
    signs.add_sign(static_cast<Heading>(arrival), turns);
  }
}

void MazeReader::read_tidy_lines() {
  for (std::string_view rest = in_.lines_ahead(); rest.size() >= ByteBlock::kSize;) {
    const std::optional<TidyLine> line = read_tidy_line(rest.data());
    if (!line) return;
    maze_.junctions[line->cell].merge(line->signs);
    in_.skip_line(line->length);
    rest.remove_prefix(line->length + 1);
  }
}

const Maze* MazeReader::next() {
  if (!read_name()) return nullptr;
  const auto index = [&](std::string_view what) { return in_.integer(what, 1, kMaxSide) - 1; };

  maze_.entrance = {index("the entrance's row"), index("the entrance's column")};
  constexpr std::string_view kDirection = "the direction of the first step: N, E, S or W";
  const auto first_step = parse_heading(in_.word(kDirection));
  if (!first_step) in_.unexpected(kDirection);
  maze_.first_step = *first_step;
  maze_.goal = {index("the goal's row"), index("the goal's column")};
  in_.end_line();

  Size size = kContestSize;
  grow_to_hold(size, maze_.entrance);
  grow_to_hold(size, maze_.goal);
  signposts_.clear();
  maze_.junctions.reset(kContestSize);
  for (read_tidy_lines();; read_tidy_lines()) {
    const int row = in_.integer("an intersection's row (0 ends the maze)", 0, kMaxSide);
    if (row == 0) break;
    const Cell cell{row - 1, index("the intersection's column")};
    signposts_.push_back({cell, read_signs()});
    grow_to_hold(size, cell);
    in_.end_line();
  }
  in_.end_case();

  if (size != kContestSize) maze_.junctions = resized(maze_.junctions, size);
  for (const Signpost& signpost : signposts_) maze_.junctions[signpost.cell].merge(signpost.signs);
  return &maze_;
}

Maze cropped(const Maze& maze) {
  Size size;
  const auto grow_for_exits = [&](Cell cell, Headings exits) {
    grow_to_hold(size, cell);
    for (const Heading heading : kHeadings) {
      const Cell next = cell + step(heading);
      if ((exits & only(heading)) != 0 && maze.size().contains(next)) grow_to_hold(size, next);
    }
  };
  grow_for_exits(maze.entrance, only(maze.first_step));
  grow_to_hold(size, maze.goal);
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    if (junction.has_signs()) grow_for_exits(cell, junction.signed_exits());
  });

  Maze result = maze;
  result.junctions = resized(maze.junctions, size);
  return result;
}

std::vector<std::string> beyond_contest(const Maze& maze) {
  Turns all_turns = maze.unsigned_turns;
  for (const Junction junction : maze.junctions.cells()) {
    for (const Heading arrival : kHeadings) all_turns |= junction.sign(arrival);
  }
  std::vector<std::string> beyond;
  if (maze.has_walls()) beyond.emplace_back("walls");
  if (maze.unsigned_turns != 0) beyond.emplace_back("a turn rule for the whole maze");
  if ((all_turns & kUTurn) != 0) beyond.emplace_back("U-turns");
  if (maze.name == "END" || trim(maze.name) != maze.name ||
      maze.name.find_first_of("\r\n") != std::string::npos) {
    beyond.emplace_back("a name that is END, spans lines or has spaces around it");
  }
  return beyond;
}

void write_input(const Maze& maze, TextWriter& out) {
  out << (maze.name.empty() ? "Unnamed" : maze.name) << '\n'
      << maze.entrance.row + 1 << ' ' << maze.entrance.col + 1 << ' ' << letter(maze.first_step)
      << ' ' << maze.goal.row + 1 << ' ' << maze.goal.col + 1 << '\n';
  for_each_cell(maze.size(), [&](Cell cell) {
    const Junction junction = maze.junctions[cell];
    if (!junction.has_signs()) return;
    out << cell.row + 1 << ' ' << cell.col + 1;
    for (const Heading arrival : kHeadings) {
      const Turns turns = junction.sign(arrival);
      if (turns != 0) out << ' ' << letter(arrival) << letters_of(turns);
    }
    out << " *\n";
  });
  out << "0\n";
}

void write_route(Cell entrance, std::span<const Heading> route, TextWriter& out) {
  constexpr std::size_t kLongestLine = 256;
  Cell cell = entrance;
  for (std::size_t first = 0; first <= route.size(); first += kItemsPerLine) {
    char* at = out.reserve(kLongestLine);
    *at++ = ' ';
    for (std::size_t i = first; i < std::min(first + kItemsPerLine, route.size() + 1); ++i) {
      if (i > 0) cell = cell + step(route[i - 1]);
      *at++ = ' ';
      *at++ = '(';
      at = put_coordinate(at, cell.row);
      *at++ = ',';
      at = put_coordinate(at, cell.col);
      *at++ = ')';
    }
    *at++ = '\n';
    out.commit(at);
  }
}

void write_route(std::span<const std::uint8_t> cells, TextWriter& out) {
  constexpr std::size_t kItemBytes = 6;
  static constexpr auto kItems = [] {
    std::array<std::array<char, 8>, kContestSize.area()> items{};
    for (int cell = 0; cell < kContestSize.area(); ++cell) {
      items[cell] = {' ',
                     '(',
                     static_cast<char>('1' + cell / kContestSize.cols),
                     ',',
                     static_cast<char>('1' + cell % kContestSize.cols),
                     ')',
                     '\n'};
    }
    return items;
  }();
  char* at = out.reserve(sizeof kItems[0] * (cells.size() + 1));
  for (; !cells.empty(); ++at) {
    *at++ = ' ';
    const std::size_t count = std::min<std::size_t>(cells.size(), kItemsPerLine);
    // Each item overwrites the LF of the one before.
    for (const std::uint8_t cell : cells.first(count))
      std::memcpy(std::exchange(at, at + kItemBytes), &kItems[cell], sizeof kItems[0]);
    cells = cells.subspan(count);
  }
  out.commit(at);
}

}  // namespace gridproof::abbott
