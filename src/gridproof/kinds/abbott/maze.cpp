#include "gridproof/kinds/abbott/maze.hpp"

#include <fmt/format.h>

namespace gridproof::abbott {

std::string letters_of(Turns turns) {
  std::string letters;
  if ((turns & kLeft) != 0) letters += 'L';
  if ((turns & kForward) != 0) letters += 'F';
  if ((turns & kRight) != 0) letters += 'R';
  if ((turns & kUTurn) != 0) letters += 'U';
  return letters;
}

std::optional<Turns> parse_turns(std::string_view letters) {
  Turns turns = 0;
  for (const char turn : letters) {
    const std::size_t index = std::string_view("FRULfrul").find(turn);
    if (index == std::string_view::npos) return std::nullopt;
    turns |= 1U << (index % 4);
  }
  return turns;
}

std::string label_of(Cell cell) { return fmt::format("({},{})", cell.row + 1, cell.col + 1); }

}  // namespace gridproof::abbott
