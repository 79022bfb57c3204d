#include "gridproof/kinds/road_to_1600/contest_format.hpp"

#include "gridproof/kit/detect_kind.hpp"

namespace gridproof::road_to_1600 {
namespace {

/// For each number below 1000, its three digits and a space, with the first in the lowest byte.
constexpr auto kTriples = [] {
  std::array<std::uint32_t, 1000> triples{};
  for (std::uint32_t n = 0; n < triples.size(); ++n)
    triples[n] = 0x2030'3030 | n / 100 | n / 10 % 10 << 8 | n % 10 << 16;
  return triples;
}();

/// Writes a number of four to six digits, as nearly all on the contest's boards are, and a space.
char* put_two_triples(char* at, std::uint32_t number) {
  const std::uint32_t thousands = number / 1000;
  const int zeros = (thousands < 10 ? 1 : 0) + (thousands < 100 ? 1 : 0);
  const std::uint64_t text = ((kTriples[thousands] & 0xff'ffff) |
                              std::uint64_t{kTriples[number - 1000 * thousands]} << 24) >>
                             8 * zeros;
  std::memcpy(at, &text, sizeof text);
  return at + 7 - zeros;
}

}  // namespace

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
    if (std::endian::native == std::endian::little && number >= 1000 && number < 1'000'000) {
      at = put_two_triples(at, number);
    } else {
      at = put_number(at, number);
      *at++ = ' ';
    }
  }
  at[-1] = '\n';
  out.commit(at);
}

}  // namespace gridproof::road_to_1600
