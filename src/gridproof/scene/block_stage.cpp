#include "gridproof/scene/block_stage.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gridproof/scene/art.hpp"

namespace gridproof {
namespace {

/// Marks have higher ids than any block, so they are drawn on top.
constexpr std::uint64_t kFirstMarkId = std::uint64_t{1} << 32;

}  // namespace

BlockStage::BlockStage(Size size, View view, std::size_t earlier_moves)
    : view_(view),
      scene_(size, {1, 3}, view == View::storyboard ? 30 : 46),
      blocks_(size),
      moves_(earlier_moves) {
  const StyleId empty = scene_.style("empty", [] {
    return Style{{Shape::square(1.01, art::kFloor), Shape::disc({}, 0.04, art::kShade)},
                 {{{0, 1}, "·", Tint::faint, "."}}};
  });
  for_each_cell(size, [&](Cell cell) { scene_.add_backdrop(empty, cell); });
}

void BlockStage::add_wall(Cell cell) {
  blocks_[cell].is_wall = true;
  const auto make = [] {
    return Style{{Shape::square(1.02, art::kWall)}, {{{}, "▒▒▒", Tint::faint, "###"}}};
  };
  scene_.add_backdrop(scene_.style("wall", make), cell);
}

void BlockStage::add_block(Cell cell, int colour, char symbol) {
  const auto make = [&] { return art::block(colour, symbol); };
  blocks_[cell] = {++last_id_, scene_.style({'b', symbol}, make), false};
}

Frame BlockStage::snapshot() const {
  Frame frame{{}, caption_, {blocks_.size().rows - 1, 0}};
  for_each_cell(blocks_.size(), [&](Cell cell) {
    if (const Block block = blocks_[cell]; block.id != 0) {
      frame.sprites.push_back({block.style, cell, block.id});
      // The focus is where a player's cursor starts: on the first block of the lowest row.
      if (frame.sprites.size() == 1 || cell.row > frame.focus.row) frame.focus = cell;
    }
  });
  return frame;
}

void BlockStage::animate(Frame frame, double travel, double pause) {
  if (view_ != View::animation) return;
  frame.travel = travel;
  frame.pause = pause;
  frame.step = moves_;
  scene_.add_frame(std::move(frame));
}

Sprite BlockStage::drag_mark(Cell from, Heading side) {
  const auto make = [&] {
    const Shapes mark{Shape::square(0.98, art::kInk, 0.18).hollow(0.09),
                      Shape::polygon({{0, -0.84}, {0.27, -0.4}, {-0.27, -0.4}}, art::kInk)
                          .outlined(art::kPaper, 0.06)};
    return Style{facing(side, mark), {art::pointer({0, 1 + step(side).col}, side, Tint::plain)}};
  };
  return {scene_.style("drag " + std::string(letter(side)), make), from,
          kFirstMarkId + scene_.frames().size() * blocks_.size().area()};
}

void BlockStage::slide(Cell from, Heading side, const std::string& caption) {
  if (scene_.frames().empty()) animate(snapshot(), 0, 0);
  caption_ = caption;
  ++moves_;
  Frame before = snapshot();
  before.sprites.push_back(drag_mark(from, side));
  if (view_ == View::summary || view_ == View::storyboard) scene_.add_frame(before);
  animate(before, 0.25, 0.4);

  std::swap(blocks_[from], blocks_[from + step(side)]);
  animate(snapshot(), 0.28, 0.05);
  fall();
}

void BlockStage::vanish(const std::function<bool(Cell)>& is_chosen) {
  const StyleId flash = scene_.style(
      "flash", [] { return Style{{Shape::square(0.8, art::kPaper, 0.12).hollow(0.08)}, {}}; });
  Frame flashing = snapshot();
  const std::uint64_t first_id = kFirstMarkId + scene_.frames().size() * blocks_.size().area();
  const std::size_t unmarked = flashing.sprites.size();
  for_each_cell(blocks_.size(), [&](Cell cell) {
    if (blocks_[cell].id == 0 || !is_chosen(cell)) return;
    flashing.sprites.push_back({flash, cell, first_id + blocks_.size().index(cell)});
    blocks_[cell] = {};
  });
  if (flashing.sprites.size() == unmarked) return;
  animate(flashing, 0.15, 0.25);
  animate(snapshot(), 0.25, 0);
  fall();
}

void BlockStage::fall() {
  int furthest = 0;
  for (int col = 0; col < blocks_.size().cols; ++col) {
    int rest = blocks_.size().rows - 1;
    for (int row = rest; row >= 0; --row) {
      if (blocks_[{row, col}].is_wall) rest = row - 1;
      if (blocks_[{row, col}].id == 0) continue;
      furthest = std::max(furthest, rest - row);
      std::swap(blocks_[{row, col}], blocks_[{rest--, col}]);
    }
  }
  if (furthest > 0) animate(snapshot(), 0.18 * std::sqrt(furthest), 0.08);
}

Scene BlockStage::finish() && {
  if (scene_.frames().empty()) scene_.add_frame(snapshot());
  return std::move(scene_);
}

}  // namespace gridproof
