#include "gridproof/base/chess_piece.hpp"

#include <algorithm>
#include <stdexcept>

#include "gridproof/base/text.hpp"

namespace gridproof {

void add_symmetric(std::vector<Cell>& offsets, Cell offset) {
  for (Cell image : {offset, Cell{offset.col, offset.row}}) {
    for (int turn = 0; turn < 4; ++turn, image = {image.col, -image.row}) {
      offsets.push_back(image);
    }
  }
  std::ranges::sort(offsets);
  offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
}

std::vector<ChessPiece> orthodox_pieces() {
  const auto symmetric = [](const std::vector<Cell>& generators) {
    std::vector<Cell> offsets;
    for (const Cell offset : generators) add_symmetric(offsets, offset);
    return offsets;
  };
  constexpr Cell kStraight{0, 1};
  constexpr Cell kDiagonal{1, 1};
  return {{"king", symmetric({kStraight, kDiagonal}), {}},
          {"queen", {}, symmetric({kStraight, kDiagonal})},
          {"rook", {}, symmetric({kStraight})},
          {"bishop", {}, symmetric({kDiagonal})},
          {"knight", symmetric({Cell{1, 2}}), {}},
          {"pawn", {step(Heading::north)}, {}}};
}

std::optional<ChessPiece> find_orthodox_piece(std::string_view name) {
  static const std::vector<ChessPiece> pieces = orthodox_pieces();
  for (const ChessPiece& piece : pieces) {
    if (same_word(piece.name, name)) return piece;
  }
  return std::nullopt;
}

ChessPiece orthodox_piece(std::string_view name) {
  if (auto piece = find_orthodox_piece(name)) return *piece;
  throw std::invalid_argument("no orthodox piece is called " + quote(name));
}

}  // namespace gridproof
