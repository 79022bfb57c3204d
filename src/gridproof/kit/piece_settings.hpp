#pragma once

#include <span>
#include <vector>

#include "gridproof/base/chess_piece.hpp"
#include "gridproof/base/text_writer.hpp"
#include "gridproof/model/setting.hpp"

namespace gridproof {

/// Reads a list such as `["rook", { name = "camel", leaps = [1, 3] }]`.
std::vector<ChessPiece> read_pieces(const Setting& list, int fewest, int most);

/// Writes the key `pieces`.
void write_pieces(std::span<const ChessPiece> pieces, TextWriter& out);

}  // namespace gridproof
