#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/mayan/board.hpp"
#include "gridproof/kinds/mayan/kind.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::mayan {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--blocks", "A..B", "how many blocks"},
    GeneratorOption{"--colours", "A..B", "how many colours"},
    GeneratorOption{"--run", "N", "how many in a line vanish (default 3)"},
    GeneratorOption{"--moves", "N|fewest",
                    "the goal (default: exactly as many moves as it needs)"}};

/// Generates boards, rated by their fewest moves. Unless the request has `--moves fewest`, the
/// finished level asks for exactly that many moves.
class Designer {
 public:
  using Definition = Puzzle;

  static constexpr auto kPieceNames = std::to_array<std::string_view>({"block"});

  explicit Designer(const LevelRequest& request);
  Designer(const Puzzle& level, Range par);

  const Brief& brief() const { return brief_; }
  Puzzle first(Random& random) const;
  bool edit(Puzzle& puzzle, Random& random) const;
  static void for_each_spare(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
    for_each_removal(puzzle, visit);
  }
  int shortfall(const Puzzle& puzzle) const;
  Puzzle finished(Puzzle puzzle, int par) const;
  static std::string canonical_form(const Puzzle& puzzle);

  /// A draft is rated by its fewest moves.
  static void prepare(Puzzle& level) { level.exact_moves.reset(); }
  static Pieces pieces(const Puzzle& puzzle);
  static Grid<std::uint8_t> frame(const Puzzle& puzzle) {
    return Grid<std::uint8_t>({puzzle.height, puzzle.width});
  }

 private:
  Puzzle blank_;
  Range blocks_;
  Range colours_;
  bool is_exact_ = true;
  /// In a variation, a bit for each colour that the level has.
  std::optional<unsigned> used_colours_;
  Brief brief_;
};

}  // namespace gridproof::mayan
