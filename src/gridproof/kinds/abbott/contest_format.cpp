#include "gridproof/kinds/abbott/contest_format.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kit/detect_kind.hpp"
#include "gridproof/kit/painter.hpp"

namespace gridproof::abbott {
namespace {

constexpr Size kContestSize{9, 9};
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
  while (const int row = in_.integer("an intersection's row (0 ends the maze)", 0, kMaxSide)) {
    const Cell cell{row - 1, index("the intersection's column")};
    signposts_.push_back({cell, read_signs()});
    grow_to_hold(size, cell);
    in_.end_line();
  }
  in_.end_case();

  maze_.junctions.reset(size);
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

}  // namespace gridproof::abbott
