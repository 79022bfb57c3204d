#include "gridproof/kinds/puzzlescript/draw.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "gridproof/kinds/puzzlescript/look.hpp"
#include "gridproof/kinds/puzzlescript/occupancy.hpp"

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
        styles_(game_.object_count()),
        first_changing_(scene_.size(), game_.object_count()) {
    const StyleId background = scene_.style(
        "sky", [&] { return Style{{Shape::square(1.02, game_.background_colour)}, {}}; });
    for_each_cell(scene_.size(), [&](Cell cell) { scene_.add_backdrop(background, cell); });
    // An object that never changes goes into the backdrop, unless a changing one can lie below it.
    for (Feature object = game_.object_count(); object-- > 0;) {
      for_each_bit(cells_where_it_changes(object),
                   [&](int index) { first_changing_[program_.cells[index]] = object; });
    }
    const Occupancy occupancy(board);
    for_each_cell(scene_.size(), [&](Cell cell) {
      for (const Feature object : occupancy[cell]) {
        if (object < first_changing_[cell]) scene_.add_backdrop(style_of(object), cell);
      }
    });
  }

  void add_frame(std::size_t played, std::string caption, double travel, double pause) {
    Frame frame{{}, std::move(caption), {}, travel, pause, played};
    Occupancy now(board_);
    std::vector<std::uint64_t> ids;
    ids.reserve(now.count());
    for_each_cell(scene_.size(), [&](Cell cell) {
      for (const Feature object : now[cell]) {
        if (std::ranges::count(game_.player.objects, object) > 0) frame.focus = cell;
        ids.push_back(object < first_changing_[cell] ? kNoId : id_for(object, cell, now));
        if (ids.back() != kNoId) frame.sprites.push_back({style_of(object), cell, ids.back()});
      }
      if (view_ == View::position || view_ == View::summary)
        frame.sprites.push_back({lettering_style_of(now[cell]), cell, kNoId});
    });
    std::ranges::sort(frame.sprites, {}, &Sprite::id);
    scene_.add_frame(std::move(frame));
    earlier_ = std::move(now);
    earlier_ids_ = std::move(ids);
  }

  Scene finish() && {
    scene_.add_terminal_key(lettering_.key());
    return std::move(scene_);
  }

 private:
  static constexpr std::uint64_t kNoId = 0;

  StyleId style_of(Feature object) {
    std::optional<StyleId>& style = styles_[object];
    if (!style) {
      style = scene_.style(std::to_string(object),
                           [&] { return Style{shapes_of(game_.objects[object]), {}}; });
    }
    return *style;
  }

  StyleId lettering_style_of(std::span<const Feature> objects) {
    return scene_.style(fmt::format("cell {}", fmt::join(objects, " ")), [&] {
      return Style{{}, lettering_.glyphs_for({objects.begin(), objects.end()})};
    });
  }

  std::span<const Word> cells_where_it_changes(Feature object) const {
    const PlaneId plane = program_.plane_of[object];
    if (plane >= program_.changing) return {};
    return {&program_.free_bits[plane * program_.words], static_cast<std::size_t>(program_.words)};
  }

  /// An object keeps its id if it stays, or if one like it has just left a neighbouring cell. Ids
  /// rise with the layer, because sprites are drawn in the order of their ids.
  std::uint64_t id_for(Feature object, Cell cell, const Occupancy& now) {
    if (const auto same = earlier_.find(object, cell)) return earlier_ids_[*same];
    for (const Heading side : kHeadings) {
      const auto near = earlier_.find(object, cell + step(side));
      if (near && earlier_ids_[*near] != kNoId && !now.find(object, cell + step(side)))
        return std::exchange(earlier_ids_[*near], kNoId);
    }
    return std::uint64_t(object) << 32 | ++last_id_;
  }

  const Board& board_;
  const Program& program_;
  const Game& game_;
  View view_;
  Lettering lettering_;
  Scene scene_;
  std::vector<std::optional<StyleId>> styles_;  // by object
  Grid<Feature> first_changing_;  // the lowest object that can appear or vanish in each cell
  Occupancy earlier_;             // in the last frame
  std::vector<std::uint64_t> earlier_ids_;  // by the numbers that `earlier_` gives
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
