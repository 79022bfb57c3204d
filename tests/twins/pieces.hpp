#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace gridproof::twin {

/// A piece as a test on the gap between two squares.
struct NaivePiece {
  std::string name;
  std::string toml;

  /// In how many equal hops it covers the gap: 1 for a leap, and 0 if it cannot.
  int hops(int down, int right) const {
    const auto [near, far] = std::pair(std::min(std::abs(down), std::abs(right)),
                                       std::max(std::abs(down), std::abs(right)));
    const bool is_leap = (name == "king" && far == 1) ||
                         (name == "pawn" && down == -1 && right == 0) ||
                         ((name == "knight" || name == "princess") && near == 1 && far == 2) ||
                         (name == "camel" && near == 1 && far == 3);
    if (is_leap) return 1;
    if ((name == "rook" || name == "queen") && near == 0) return far;
    if ((name == "bishop" || name == "queen" || name == "princess") && near == far) return far;
    if (name == "nightrider" && far == 2 * near) return near;
    if (name == "skipper" && near == 0 && far % 2 == 0) return far / 2;
    return 0;
  }
};

inline std::vector<NaivePiece> named_pieces(const std::vector<std::string>& names) {
  std::vector<NaivePiece> pieces;
  for (const std::string& name : names) pieces.push_back({name, '"' + name + '"'});
  return pieces;
}

inline std::vector<NaivePiece> chess_set() {
  return named_pieces({"king", "queen", "rook", "bishop", "knight", "pawn"});
}

inline std::vector<NaivePiece> fairy_set() {
  return {{"camel", "{ name = 'camel', leaps = [3, -1] }"},
          {"nightrider", "{ name = 'nightrider', rides = [[1, 2]] }"},
          {"skipper", "{ name = 'skipper', rides = [0, 2] }"},
          {"princess", "{ name = 'princess', leaps = [1, 2], rides = [1, 1] }"},
          {"king", "'King'"}};
}

inline std::string pieces_key(const std::vector<NaivePiece>& pieces) {
  std::string text = "pieces = [";
  for (const NaivePiece& piece : pieces) text += piece.toml + ", ";
  return text + "]\n";
}

}  // namespace gridproof::twin
