#include "gridproof/scene/scene.hpp"

#include <fmt/format.h>

#include <utility>

namespace gridproof {

Scene::Scene(Size size, Size tile, int pixels) : size_(size), tile_(tile), cell_pixels_(pixels) {
  if (size.rows > kMaxSide || size.cols > kMaxSide) {
    throw SceneTooLarge(
        fmt::format("a picture of {} by {} cells is too large: the limit is {} a side", size.rows,
                    size.cols, kMaxSide));
  }
}

StyleId Scene::style(const std::string& name, const std::function<Style()>& make) {
  const auto [entry, is_new] = style_ids_.try_emplace(name, styles_.size());
  if (is_new) styles_.push_back(make());
  return entry->second;
}

void Scene::add_trace(StyleId style, Cell cell) {
  count_moving(1);
  traces_.push_back({{style, cell}, frames_.size()});
}

void Scene::add_frame(Frame frame) {
  count_moving(frame.sprites.size() + 1);
  frames_.push_back(std::move(frame));
}

void Scene::count_moving(std::size_t sprites) {
  moving_sprites_ += sprites;
  if (moving_sprites_ > kMaxMovingSprites) {
    throw SceneTooLarge(
        fmt::format("the solution is too long to draw: its frames hold more than {} "
                    "moving things in all",
                    kMaxMovingSprites));
  }
}

}  // namespace gridproof
