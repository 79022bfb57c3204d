#include "gridproof/kinds/road_to_1600/contest_format.hpp"

#include "gridproof/kit/detect_kind.hpp"

namespace gridproof::road_to_1600 {

bool resembles(std::string_view text) {
  const auto lines = leading_lines(text, 2);
  return lines.size() == 1 && is_numbers(lines[0], 1);
}

int read_input(Scanner& in) {
  const int side = in.integer("the board's size N", 1, kMaxSide);
  in.end_case();
  in.end_input("N");
  return side;
}

std::vector<std::string> beyond_contest(const Duel& duel) {
  std::vector<std::string> beyond;
  if (duel.board) beyond.emplace_back("a given board");
  if (duel.pieces != contest_pieces()) beyond.emplace_back("pieces other than rook and queen");
  return beyond;
}

void write_row(std::span<const std::uint32_t> numbers, TextWriter& out) {
  constexpr std::size_t kLongestItem = 11;
  static_assert(kLongestItem * kMaxSide <= TextWriter::kCapacity);
  char* at = out.reserve(kLongestItem * numbers.size());
  for (const std::uint32_t number : numbers) {
    at = put_number(at, number);
    *at++ = ' ';
  }
  at[-1] = '\n';
  out.commit(at);
}

}  // namespace gridproof::road_to_1600
