#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/vexed/kind.hpp"
#include "gridproof/kinds/vexed/puzzle.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::vexed {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--blocks", "A..B", "how many blocks"},
    GeneratorOption{"--colours", "A..B", "how many colours"}};

/// Generates boards by moving walls and blocks about.
class Designer {
 public:
  using Definition = Puzzle;

  static constexpr auto kPieceNames = std::to_array<std::string_view>({"block", "wall"});

  explicit Designer(const LevelRequest& request);
  Designer(const Puzzle& level, Range par);

  const Brief& brief() const { return brief_; }
  Puzzle first(Random& random) const;
  bool edit(Puzzle& puzzle, Random& random) const;
  static void for_each_spare(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
    for_each_removal(puzzle, visit);
  }
  int shortfall(const Puzzle& puzzle) const;
  static Puzzle finished(Puzzle puzzle, int) { return puzzle; }
  static std::string canonical_form(const Puzzle& puzzle);

  static Pieces pieces(const Puzzle& puzzle);
  static Grid<std::uint8_t> frame(const Puzzle& puzzle);

 private:
  Size size_;
  Range blocks_;
  Range colours_;
  unsigned used_colours_ = ~0U;  // a bit for each colour that may be added
  Brief brief_;
};

}  // namespace gridproof::vexed
