#pragma once

#include <array>
#include <string>

#include "gridproof/kinds/sokoban/kind.hpp"
#include "gridproof/kit/designer.hpp"

namespace gridproof::sokoban {

inline constexpr std::array kGeneratorOptions{GeneratorOption{"--boxes", "A..B", "how many boxes"}};

struct Sketch {
  Puzzle puzzle;
  /// The boxes without which par is the same. They are counted only once a sketch is finished.
  int useless_boxes = 0;
};

/// Draws walls and goals at random, and then places the boxes by searching back from the goals.
class Designer {
 public:
  using Definition = Sketch;

  static constexpr auto kPieceNames =
      std::to_array<std::string_view>({"wall", "box", "goal", "player"});

  explicit Designer(const LevelRequest& request);
  Designer(const Sketch& level, Range par);

  const Brief& brief() const { return brief_; }
  Sketch first(Random& random) const;
  bool edit(Sketch& sketch, Random& random) const;
  static void for_each_spare(const Sketch& sketch, const RemovalVisitor<Sketch>& visit);
  int shortfall(const Sketch& sketch) const;
  Sketch finished(Sketch sketch, int par) const;
  static std::string canonical_form(const Sketch& sketch);

  static Pieces pieces(const Sketch& sketch);
  static Grid<std::uint8_t> frame(const Sketch& sketch);

 private:
  Cell inner_cell(Random& random) const {
    return random.cell_in({size_.rows - 2, size_.cols - 2}) + Cell{1, 1};
  }
  bool is_framed(Cell cell) const { return frame_ && (*frame_)[cell] != 0; }
  void fill_pockets(Board& board) const;
  bool add_or_remove_box(Board& board, Cell cell, Random& random) const;
  void pull_boxes_back(Board& board, Random& random) const;

  Size size_;
  Range boxes_;
  bool seeks_hardest_;
  bool seeks_unsolvable_;
  /// In a variation, the cells that stay as they are.
  std::optional<Area> frame_;
  Brief brief_;
};

}  // namespace gridproof::sokoban
