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

  explicit Designer(const LevelRequest& request);

  const Brief& brief() const { return brief_; }
  Sketch first(Random& random) const;
  bool edit(Sketch& sketch, Random& random) const;
  static void for_each_spare(const Sketch& sketch, const RemovalVisitor<Sketch>& visit);
  int shortfall(const Sketch& sketch) const;
  Sketch finished(Sketch sketch, int par) const;
  static std::string canonical_form(const Sketch& sketch);

 private:
  Cell inner_cell(Random& random) const {
    return random.cell_in({size_.rows - 2, size_.cols - 2}) + Cell{1, 1};
  }
  void pull_boxes_back(Board& board, Random& random) const;

  Size size_;
  Range boxes_;
  bool seeks_hardest_;
  bool seeks_unsolvable_;
  Brief brief_;
};

}  // namespace gridproof::sokoban
