#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/scene/scene.hpp"

namespace gridproof {

/// Builds the scene for a game of falling blocks. It animates sliding, falling and vanishing, and
/// the kind says which blocks do so.
class BlockStage {
 public:
  /// `earlier_moves` were made before the first one that is shown.
  BlockStage(Size size, View view, std::size_t earlier_moves = 0);

  Scene& scene() { return scene_; }

  void add_wall(Cell cell);
  void add_block(Cell cell, int colour, char symbol);

  /// Starts a move: the block at `from` changes places with what is beside it, and all fall.
  void slide(Cell from, Heading side, const std::string& caption);

  /// The chosen blocks vanish, and the rest fall.
  void vanish(const std::function<bool(Cell)>& is_chosen);

  Scene finish() &&;

 private:
  struct Block {
    std::uint64_t id = 0;  // 0 for no block
    StyleId style = 0;
    bool is_wall = false;
  };

  Frame snapshot() const;
  void animate(Frame frame, double travel, double pause);
  void fall();
  Sprite drag_mark(Cell from, Heading side);

  View view_;
  Scene scene_;
  Grid<Block> blocks_;
  std::uint64_t last_id_ = 0;
  std::size_t moves_;
  std::string caption_ = "start";
};

}  // namespace gridproof
