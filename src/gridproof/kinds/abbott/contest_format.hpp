#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/scanner.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/kinds/abbott/maze.hpp"

namespace gridproof::abbott {

inline constexpr std::string_view kNoSolution = "  No Solution Possible";
inline constexpr int kItemsPerLine = 10;

bool resembles(std::string_view text);
bool is_typical_line(std::string_view line);

/// Reads the mazes of a contest input one at a time, reusing its storage.
class MazeReader {
 public:
  explicit MazeReader(Scanner& in) : in_(in) {}

  /// Returns the next maze, which is valid until the next call, or null at the end. Its grid is the
  /// contest's 9 by 9, or larger if its coordinates need that.
  const Maze* next();

 private:
  struct Signpost {
    Cell cell;
    Junction signs;
  };

  bool read_name();
  Junction read_signs();
  void read_tidy_lines();

  Scanner& in_;
  Maze maze_;
  std::vector<Signpost> signposts_;
  bool has_read_any_ = false;
};

/// The same maze without any last rows and columns that nothing leads to.
Maze cropped(const Maze& maze);

/// See `Writable::beyond_contest`.
std::vector<std::string> beyond_contest(const Maze& maze);

void write_input(const Maze& maze, TextWriter& out);

/// Writes the lines that follow a maze's name in the output: the cells along `route`.
void write_route(Cell entrance, std::span<const Heading> route, TextWriter& out);

/// The same for a maze of the contest's size, from the index of each cell.
void write_route(std::span<const std::uint8_t> cells, TextWriter& out);

}  // namespace gridproof::abbott
