#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/kinds/three_pieces/tour.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::three_pieces {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--pieces", "LIST", "such as knight,rook; or a list as in a level file"},
    GeneratorOption{"--swap-cost", "N", "(default 1)"},
    GeneratorOption{"--checkpoints", "N", "(default: every square without a wall)"},
    GeneratorOption{"--walls", "N", "at most this many walls (default 0)"}};

/// Generates tours by swapping squares.
class Designer {
 public:
  using Definition = Tour;

  static constexpr auto kPieceNames = std::to_array<std::string_view>({"checkpoint", "wall"});

  explicit Designer(const LevelRequest& request);
  Designer(const Tour& level, Range par);

  const Brief& brief() const { return brief_; }
  Tour first(Random& random) const;
  bool edit(Tour& tour, Random& random) const;
  static void for_each_spare(const Tour& tour, const RemovalVisitor<Tour>& visit);
  static int shortfall(const Tour&) { return 0; }
  static Tour finished(Tour tour, int) { return tour; }
  static std::string canonical_form(const Tour& tour);

  static Pieces pieces(const Tour& tour);
  static Grid<std::uint8_t> frame(const Tour& tour) { return Grid<std::uint8_t>(tour.size()); }

 private:
  Tour blank_;
  int checkpoints_;
  int max_walls_;
  Brief brief_;
};

}  // namespace gridproof::three_pieces
