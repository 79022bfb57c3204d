#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/kinds/abbott/maze.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::abbott {

inline constexpr std::array kGeneratorOptions{
    GeneratorOption{"--turns", "RULE",
                    "a maze of walls under no-left, no-right, any, or letters such as LR"},
    GeneratorOption{"--u-turns", nullptr, "allow U-turns"}};

/// Generates mazes of signs, or of walls if the request has a turn rule. A cell with no sign allows
/// any turn, so removing the needless signs leaves false trails rather than a single corridor.
class Designer {
 public:
  using Definition = Maze;

  static constexpr auto kPieceNames =
      std::to_array<std::string_view>({"sign", "wall", "entrance", "goal"});

  explicit Designer(const LevelRequest& request);
  Designer(const Maze& level, Range par);

  const Brief& brief() const { return brief_; }
  Maze first(Random& random) const;
  bool edit(Maze& maze, Random& random) const;
  static void for_each_spare(const Maze& maze, const RemovalVisitor<Maze>& visit) {
    for_each_removal(maze, visit);
  }
  static int shortfall(const Maze&) { return 0; }
  Maze finished(Maze maze, int par) const;
  static std::string canonical_form(const Maze& maze);

  static Pieces pieces(const Maze& maze);
  static Grid<std::uint8_t> frame(const Maze& maze) { return Grid<std::uint8_t>(maze.size()); }

 private:
  void put_sign(Maze& maze, Cell cell, Heading arrival, Random& random) const;
  void place_entrance(Maze& maze, Random& random) const;

  Size size_;
  Turns turns_ = kLeft | kForward | kRight;
  bool is_walled_;
  bool is_mixed_ = false;  // of signs and walls
  bool is_for_contest_;
  Brief brief_;
};

}  // namespace gridproof::abbott
