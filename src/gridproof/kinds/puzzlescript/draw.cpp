#include "gridproof/kinds/puzzlescript/draw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "gridproof/kinds/puzzlescript/look.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Builds a scene from the frames of a board as it is played.
class FrameRecorder {
 public:
  FrameRecorder(const Board& board, View view)
      : board_(board),
        program_(board.program()),
        game_(program_.game),
        view_(view),
        lettering_(game_),
        scene_(program_.geometry.size, {1, 2}, view == View::storyboard ? 20 : 30),
        first_changing_(scene_.size()) {
    const StyleId background = scene_.style(
        "sky", [&] { return Style{{Shape::square(1.02, game_.background_colour)}, {}}; });
    for_each_cell(scene_.size(), [&](Cell cell) { scene_.add_backdrop(background, cell); });
    // An object that never changes goes into the backdrop, unless a changing one can lie below it.
    for_each_cell(scene_.size(), [&](Cell cell) {
      Feature& first = first_changing_[cell];
      while (first < game_.object_count() && !can_change(first, cell)) ++first;
      for (const Feature object : board.objects_at(cell)) {
        if (object < first) scene_.add_backdrop(style_of(object), cell);
      }
    });
  }

  void add_frame(std::size_t played, std::string caption, double travel, double pause) {
    Frame frame{{}, std::move(caption), {}, travel, pause, played};
    Ids ids;
    Grid<Features> cells(scene_.size());
    for_each_cell(scene_.size(), [&](Cell cell) { cells[cell] = board_.objects_at(cell); });
    for_each_cell(scene_.size(), [&](Cell cell) {
      for (const Feature object : cells[cell]) {
        if (std::ranges::count(game_.player.objects, object) > 0) frame.focus = cell;
        if (object < first_changing_[cell]) continue;
        frame.sprites.push_back(
            {style_of(object), cell, ids[{object, cell}] = id_for(object, cell, cells)});
      }
      if (view_ == View::position || view_ == View::summary) {
        const auto letter = [&] { return Style{{}, lettering_.glyphs_for(cells[cell])}; };
        frame.sprites.push_back(
            {scene_.style(fmt::format("cell {}", fmt::join(cells[cell], " ")), letter), cell, 0});
      }
    });
    std::ranges::sort(frame.sprites, {}, &Sprite::id);
    scene_.add_frame(std::move(frame));
    ids_ = std::move(ids);
  }

  Scene finish() && {
    scene_.add_terminal_key(lettering_.key());
    return std::move(scene_);
  }

 private:
  using Ids = std::map<std::pair<Feature, Cell>, std::uint64_t>;

  StyleId style_of(Feature object) {
    return scene_.style(std::to_string(object),
                        [&] { return Style{shapes_of(game_.objects[object]), {}}; });
  }

  bool can_change(Feature object, Cell cell) const {
    const PlaneId plane = program_.plane_of[object];
    return plane < program_.changing &&
           test_bit(&program_.free_bits[plane * program_.words], program_.geometry.index(cell));
  }

  /// An object keeps its id if it stays, or if one like it has just left a neighbouring cell. Ids
  /// rise with the layer, because sprites are drawn in the order of their ids.
  std::uint64_t id_for(Feature object, Cell cell, const Grid<Features>& cells) {
    if (const auto same = ids_.find({object, cell}); same != ids_.end()) return same->second;
    for (const Heading side : kHeadings) {
      const auto near = ids_.find({object, cell + step(side)});
      if (near != ids_.end() && std::ranges::count(cells[cell + step(side)], object) == 0)
        return ids_.extract(near).mapped();
    }
    return std::uint64_t(object) << 32 | ++last_id_;
  }

  const Board& board_;
  const Program& program_;
  const Game& game_;
  View view_;
  Lettering lettering_;
  Scene scene_;
  Grid<Feature> first_changing_;  // the lowest object that can appear or vanish in each cell
  Ids ids_;
  std::uint64_t last_id_ = 0;
};

}  // namespace

Scene draw(const Program& program, std::span<const Button> buttons, const std::string& seed,
           View view) {
  Session session(program, {seed});
  return draw(session, buttons, 0, view);
}

Scene draw(Session& session, std::span<const Button> buttons, std::size_t earlier, View view) {
  constexpr int kMostAgainFrames = 30;
  FrameRecorder recorder(session.machine().board(), view);
  const std::size_t panels = view == View::summary ? 3 : 11;
  const std::size_t stride = view == View::animation ? 1 : (buttons.size() + panels - 1) / panels;

  std::string caption = earlier == 0 ? "start" : "";
  if (earlier > 0 && (view == View::summary || view == View::storyboard))
    caption = fmt::format("after move {}", earlier);
  std::size_t played = earlier;
  int again_frames = 0;
  if (view == View::animation) {
    session.machine().on_again = [&] {
      if (++again_frames <= kMostAgainFrames) recorder.add_frame(played + 1, caption, 0.12, 0);
    };
  }
  for (;; ++played, buttons = buttons.subspan(1)) {
    const bool is_last = buttons.empty() || session.ending() > Ending::rested;
    if (is_last || (view != View::position && (played - earlier) % stride == 0))
      recorder.add_frame(played, caption, 0.14, 0.1);
    if (is_last) break;
    caption = view == View::animation
                  ? fmt::format("move {}: {}", played + 1, name_of(buttons.front()))
                  : fmt::format("after move {}", played + 1);
    again_frames = 0;
    session.press(buttons.front());
  }
  return std::move(recorder).finish();
}

}  // namespace gridproof::puzzlescript
