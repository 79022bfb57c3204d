#include "gridproof/api/scene_json.hpp"

#include <fmt/format.h>

#include <utility>

#include "gridproof/scene/svg_markup.hpp"

namespace gridproof::api {
namespace {

/// Writes lists of sprites by hand, as a large board has tens of thousands.
class SpriteList {
 public:
  void add(const Sprite& sprite, bool has_id) {
    text_ += count_++ > 0 ? ",[" : "[";
    append(sprite.style, ",");
    append(sprite.cell.row, ",");
    append(sprite.cell.col, has_id ? ",\"" : "]");
    // Ids are too wide for JavaScript's numbers.
    if (has_id) append(sprite.id, "\"]");
  }

  std::size_t size() const { return count_; }
  std::string text() const { return '[' + text_ + ']'; }

 private:
  void append(auto number, std::string_view ending) {
    const fmt::format_int digits(number);
    text_.append(digits.data(), digits.size()) += ending;
  }

  std::string text_;
  std::size_t count_ = 0;
};

}  // namespace

std::string markup_of(const Shapes& shapes) {
  std::string markup;
  for (const Shape& shape : shapes) markup += svg::element_for(shape);
  return markup;
}

std::string scene_as_text(const Scene& scene, std::size_t first_step) {
  const auto shows = [&](const Sprite& sprite) {
    return !scene.styles()[sprite.style].shapes.empty();
  };
  const auto sprites_of = [&](const Frame& frame) {
    SpriteList sprites;
    for (const Sprite& sprite : frame.sprites) {
      // An invisible sprite with an id may appear later.
      if (shows(sprite) || sprite.id != 0) sprites.add(sprite, true);
    }
    return sprites.text();
  };
  Json styles = Json::array();
  for (const Style& style : scene.styles()) styles.push_back(markup_of(style.shapes));
  SpriteList backdrop;
  for (const Sprite& sprite : scene.backdrop()) {
    if (shows(sprite)) backdrop.add(sprite, false);
  }

  SpriteList traces;
  std::string frames;
  const Frame* before = nullptr;
  auto trace = scene.traces().begin();
  for (std::size_t index = 0; index < scene.frames().size(); ++index) {
    for (; trace != scene.traces().end() && trace->since <= index; ++trace) {
      if (shows(trace->sprite)) traces.add(trace->sprite, false);
    }
    const Frame& frame = scene.frames()[index];
    if (frame.step < first_step && index + 1 < scene.frames().size()) {
      before = &frame;
      continue;
    }
    if (!frames.empty()) frames += ',';
    frames += serialised_with({{"traces", traces.size()},
                               {"caption", frame.caption},
                               {"focus", {{"row", frame.focus.row}, {"col", frame.focus.col}}},
                               {"travel", frame.travel},
                               {"pause", frame.pause},
                               {"step", frame.step}},
                              {{"sprites", sprites_of(frame)}});
  }
  return serialised_with({{"rows", scene.size().rows},
                          {"cols", scene.size().cols},
                          {"cell_pixels", scene.cell_pixels()},
                          {"styles", std::move(styles)},
                          {"notes", scene.notes()}},
                         {{"backdrop", backdrop.text()},
                          {"traces", traces.text()},
                          {"frames", '[' + frames + ']'},
                          {"before", before != nullptr ? sprites_of(*before) : "null"}});
}

Json scene_as_json(const Scene& scene, std::size_t first_step) {
  return Json::parse(scene_as_text(scene, first_step));
}

std::string serialised_with(const Json& object, const WrittenFields& fields) {
  std::string text = object.dump(-1, ' ', true, Json::error_handler_t::replace);
  text.pop_back();
  for (const auto& [name, value] : fields)
    text += fmt::format("{}\"{}\":{}", text.size() > 1 ? "," : "", name, value);
  return text + '}';
}

}  // namespace gridproof::api
