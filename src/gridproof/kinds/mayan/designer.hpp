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

  explicit Designer(const LevelRequest& request);

  const Brief& brief() const { return brief_; }
  Puzzle first(Random& random) const;
  bool edit(Puzzle& puzzle, Random& random) const;
  static void for_each_spare(const Puzzle& puzzle, const RemovalVisitor<Puzzle>& visit) {
    for_each_removal(puzzle, visit);
  }
  int shortfall(const Puzzle& puzzle) const;
  Puzzle finished(Puzzle puzzle, int par) const;
  static std::string canonical_form(const Puzzle& puzzle);

 private:
  Puzzle blank_;
  Range blocks_;
  Range colours_;
  bool is_exact_ = true;
  Brief brief_;
};

}  // namespace gridproof::mayan
