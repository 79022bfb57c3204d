#include "gridproof/kit/piece_settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/toml.hpp"

namespace gridproof {
namespace {

constexpr int kLongestOffset = 99;
constexpr int kMostOffsets = 8;
constexpr int kLongestPieceName = 24;

std::vector<Cell> read_offsets(const Setting* setting) {
  std::vector<Cell> offsets;
  if (setting == nullptr) return offsets;
  const std::vector<Setting>& items = setting->as_list();
  const bool is_one_pair = !items.empty() && items.front().type != Setting::Type::list;
  const std::span<const Setting> pairs = is_one_pair ? std::span(setting, 1) : std::span(items);
  if (pairs.size() > kMostOffsets) setting->unexpected(fmt::format("at most {}", kMostOffsets));
  for (const Setting& pair : pairs) {
    if (pair.as_list().size() != 2) pair.unexpected("an offset such as [1, 2]");
    const Cell offset{pair.items[0].as_integer(-kLongestOffset, kLongestOffset),
                      pair.items[1].as_integer(-kLongestOffset, kLongestOffset)};
    if (offset == Cell{}) pair.fail("[0, 0] goes nowhere, expected an offset such as [1, 2]");
    add_symmetric(offsets, offset);
  }
  return offsets;
}

/// The name is also a move, so it must be one word that cannot be mistaken for another move.
const std::string& read_piece_name(const Setting& setting) {
  const std::string& name = setting.as_text();
  const auto words = split_words(name);
  if (words.size() != 1 || words.front() != name || printable(name) != name ||
      name.find_first_of(",=") != std::string::npos || count_characters(name) > kLongestPieceName) {
    setting.unexpected(
        fmt::format("one word of at most {} characters, with no , or =", kLongestPieceName));
  }
  if (find_orthodox_piece(name)) setting.unexpected("a name that no chess piece has");
  return name;
}

ChessPiece read_piece(const Setting& setting) {
  if (setting.type == Setting::Type::table) {
    constexpr std::array<std::string_view, 3> kKeys{"name", "leaps", "rides"};
    setting.as_table(kKeys);
    ChessPiece piece{read_piece_name(setting.require("name")), read_offsets(setting.find("leaps")),
                     read_offsets(setting.find("rides"))};
    if (piece.leaps.empty() && piece.rides.empty()) {
      setting.fail("this piece cannot move, expected leaps or rides, such as leaps = [1, 3]");
    }
    return piece;
  }
  if (auto piece = find_orthodox_piece(trim(setting.text))) return *piece;
  std::vector<std::string> names;
  for (const ChessPiece& piece : orthodox_pieces()) names.push_back(piece.name);
  names.emplace_back(R"(a table such as { name = "camel", leaps = [1, 3] })");
  setting.unexpected(listed(names, "or"));
}

/// One offset for each set of rotations and reflections.
std::string offsets_as_toml(std::string_view key, const std::vector<Cell>& offsets) {
  std::vector<std::string> pairs;
  for (const Cell offset : offsets) {
    if (offset.row < 0 || offset.row > offset.col) continue;
    pairs.push_back(fmt::format("[{}, {}]", offset.row, offset.col));
  }
  return pairs.empty() ? "" : fmt::format(", {} = [{}]", key, fmt::join(pairs, ", "));
}

}  // namespace

std::vector<ChessPiece> read_pieces(const Setting& list, int fewest, int most) {
  if (list.type == Setting::Type::text && fewest == 1) return {read_piece(list)};
  const auto count = std::ssize(list.as_list());
  if (count < fewest || count > most) {
    list.unexpected((fewest == most ? "" : fmt::format("{} to ", fewest)) + counted(most, "piece"));
  }
  std::vector<ChessPiece> pieces;
  for (const Setting& item : list.items) {
    ChessPiece piece = read_piece(item);
    for (const ChessPiece& other : pieces) {
      if (same_word(other.name, piece.name))
        item.fail(fmt::format("{} is listed twice, expected each piece once", quote(piece.name)));
    }
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

void write_pieces(std::span<const ChessPiece> pieces, TextWriter& out) {
  std::vector<std::string> items;
  for (const ChessPiece& piece : pieces) {
    const std::string name = toml_string(piece.name);
    items.push_back(find_orthodox_piece(piece.name)
                        ? name
                        : fmt::format("{{ name = {}{}{} }}", name,
                                      offsets_as_toml("leaps", piece.leaps),
                                      offsets_as_toml("rides", piece.rides)));
  }
  out << fmt::format("pieces = [{}]\n", fmt::join(items, ", "));
}

}  // namespace gridproof
