#include "gridproof/api/scene_json.hpp"

#include <utility>

#include "gridproof/scene/svg_markup.hpp"

namespace gridproof::api {
namespace {

Json sprite_as_json(const Sprite& sprite) {
  return {sprite.style, sprite.cell.row, sprite.cell.col};
}

}  // namespace

std::string markup_of(const Shapes& shapes) {
  std::string markup;
  for (const Shape& shape : shapes) markup += svg::element_for(shape);
  return markup;
}

Json scene_as_json(const Scene& scene, std::size_t first_step) {
  const auto shows = [&](const Sprite& sprite) {
    return !scene.styles()[sprite.style].shapes.empty();
  };
  const auto sprites_of = [&](const Frame& frame) {
    Json sprites = Json::array();
    for (const Sprite& sprite : frame.sprites) {
      // An invisible sprite with an id may appear later. Ids are too wide for JavaScript's numbers.
      if (!shows(sprite) && sprite.id == 0) continue;
      sprites.emplace_back(sprite_as_json(sprite)).push_back(std::to_string(sprite.id));
    }
    return sprites;
  };
  Json styles = Json::array();
  for (const Style& style : scene.styles()) styles.push_back(markup_of(style.shapes));
  Json backdrop = Json::array();
  for (const Sprite& sprite : scene.backdrop()) {
    if (shows(sprite)) backdrop.push_back(sprite_as_json(sprite));
  }

  Json traces = Json::array();
  Json frames = Json::array();
  const Frame* before = nullptr;
  auto trace = scene.traces().begin();
  for (std::size_t index = 0; index < scene.frames().size(); ++index) {
    for (; trace != scene.traces().end() && trace->since <= index; ++trace) {
      if (shows(trace->sprite)) traces.push_back(sprite_as_json(trace->sprite));
    }
    const Frame& frame = scene.frames()[index];
    if (frame.step < first_step && index + 1 < scene.frames().size()) {
      before = &frame;
      continue;
    }
    frames.push_back({{"sprites", sprites_of(frame)},
                      {"traces", traces.size()},
                      {"caption", frame.caption},
                      {"focus", {{"row", frame.focus.row}, {"col", frame.focus.col}}},
                      {"travel", frame.travel},
                      {"pause", frame.pause},
                      {"step", frame.step}});
  }
  return {{"rows", scene.size().rows},
          {"cols", scene.size().cols},
          {"cell_pixels", scene.cell_pixels()},
          {"styles", std::move(styles)},
          {"backdrop", std::move(backdrop)},
          {"traces", std::move(traces)},
          {"frames", std::move(frames)},
          {"notes", scene.notes()},
          {"before", before != nullptr ? sprites_of(*before) : Json()}};
}

}  // namespace gridproof::api
