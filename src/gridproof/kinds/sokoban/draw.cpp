#include <fmt/format.h>

#include "gridproof/kinds/sokoban/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::sokoban {
namespace {

Glyph glyph_of(Tile tile) {
  switch (tile) {
    case kWall: return {{}, "▒▒", Tint::plain, "##"};
    case kGoal: return {{}, ". ", Tint::green};
    case kBox: return {{}, "$ ", Tint::yellow};
    case kBox | kGoal: return {{}, "* ", Tint::green};
    default: return {{}, holds(tile, kGoal) ? "+ " : "@ ", Tint::magenta};
  }
}

class WarehouseArtist {
 public:
  WarehouseArtist(const Rules& rules, const Path<Rules>& path, View view)
      : rules_(rules),
        path_(path),
        view_(view),
        board_(rules.board_at(path.states[view == View::position ? path.moves.size() : 0])),
        scene_(board_.cells().empty() ? Size{1, 1} : board_.size(), {1, 2}, 32) {}

  Scene draw() && {
    draw_backdrop();
    const auto& mistake = rules_.puzzle().mistake;
    scene_.add_note(mistake ? fmt::format("This is no level yet: {}.", mistake->what())
                            : "Push every box onto a goal.");
    scene_.add_terminal_key(
        "You are @, a box is $ and a goal is a dot. On a goal, they are + and *.");
    if (view_ == View::animation) {
      animate();
    } else if (view_ == View::position || path_.moves.empty()) {
      scene_.add_frame(frame_at(path_.moves.size()));
    } else {
      draw_panels();
    }
    return std::move(scene_);
  }

 private:
  StyleId style_of(Tile tile) {
    return scene_.style(std::to_string(tile),
                        [&] { return Style{art_of(tile), {glyph_of(tile)}}; });
  }

  void draw_backdrop() {
    const StyleId floor = scene_.style("floor", [] {
      return Style{{Shape::square(1, art::kFloor).outlined(art::kShade, 0.025)}, {}};
    });
    for_each_cell(board_.size(), [&](Cell cell) {
      const Tile tile = board_[cell];
      const bool moves = rules_.is_in_play(cell) && !rules_.puzzle().mistake;
      if (moves || (tile != kWall && rules_.puzzle().mistake)) scene_.add_backdrop(floor, cell);
      if (holds(tile, kWall | kGoal)) scene_.add_backdrop(style_of(tile & (kWall | kGoal)), cell);
      if (moves && holds(tile, kBox)) boxes_.push_back(cell);
      if (!moves && holds(tile, kBox | kPlayer)) scene_.add_backdrop(style_of(tile), cell);
    });
  }

  /// The position after some moves, whose pushes `boxes_` must have followed.
  Frame frame_at(std::size_t moves) {
    Frame frame;
    frame.focus = path_.states[moves].player;
    if (rules_.puzzle().mistake) return frame;
    const auto add = [&](Tile thing, Cell cell) {
      frame.sprites.push_back(
          {style_of(thing | (board_[cell] & kGoal)), cell, frame.sprites.size() + 1});
    };
    for (const Cell box : boxes_) add(kBox, box);
    add(kPlayer, frame.focus);
    return frame;
  }

  void follow(std::size_t move) {
    const Cell from = path_.states[move + 1].player;
    if (path_.moves[move].pushes)
      std::ranges::replace(boxes_, from, from + step(path_.moves[move].heading));
  }

  void animate() {
    for (std::size_t moves = 0; moves <= path_.moves.size(); ++moves) {
      if (moves > 0) follow(moves - 1);
      Frame frame = frame_at(moves);
      frame.step = path_.earlier.count + moves;
      frame.caption = moves == 0 ? "start"
                                 : fmt::format("move {}: {}", frame.step,
                                               Rules::name_of(path_.moves[moves - 1]));
      frame.travel = 0.14;
      scene_.add_frame(std::move(frame));
    }
  }

  /// The move counts at which the player is done with one box.
  std::vector<std::size_t> box_changes() const {
    std::vector<std::size_t> ends;
    std::optional<Cell> last_box;
    for (std::size_t move = 0; move < path_.moves.size(); ++move) {
      if (!path_.moves[move].pushes) continue;
      const Cell box = path_.states[move + 1].player;
      if (box != last_box) ends.emplace_back();
      ends.back() = move + 1;
      last_box = box + step(path_.moves[move].heading);
    }
    if (ends.empty()) ends.emplace_back();
    ends.back() = path_.moves.size();
    return ends;
  }

  /// Each panel shows a position, and the way that the next box is pushed. If that would take too
  /// many, a terminal shows just the start, and paper shows several boxes in a panel.
  void draw_panels() {
    const std::vector<std::size_t> ends = box_changes();
    const std::size_t most_panels = view_ == View::summary ? 8 : 48;
    if (view_ == View::summary && ends.size() > most_panels) return scene_.add_frame(frame_at(0));
    const std::size_t in_panel = (ends.size() + most_panels - 1) / most_panels;
    for (std::size_t first = 0, move = 0; first < ends.size(); first += in_panel) {
      const std::size_t end = ends[std::min(first + in_panel, ends.size()) - 1];
      Frame frame = frame_at(move);
      frame.caption = end == move + 1 ? fmt::format("move {}", end)
                                      : fmt::format("moves {} to {}", move + 1, end);
      for (; move < end; follow(move++)) {
        if (path_.moves[move].pushes)
          frame.sprites.push_back(
              {arrow(path_.moves[move].heading), path_.states[move + 1].player});
      }
      scene_.add_frame(std::move(frame));
    }
  }

  StyleId arrow(Heading heading) {
    return scene_.style(fmt::format("push {}", letter(heading)), [&] {
      return Style{art::move_arrow(step(heading), art::kBlue),
                   {art::pointer({0, 1}, heading, Tint::blue)}};
    });
  }

  const Rules& rules_;
  const Path<Rules>& path_;
  View view_;
  Board board_;
  Scene scene_;
  std::vector<Cell> boxes_;  // each keeps its index, which is its sprite's id
};

}  // namespace

Shapes art_of(Tile tile) {
  constexpr Rgb kCrate = 0xc58500;
  if (tile == kWall) return {Shape::square(1.02, art::kWall)};
  if (tile == kGoal) return {Shape::disc({}, 0.2, art::kGreen).hollow(0.08)};
  if (tile == kBox)
    return {Shape::square(0.8, kCrate, 0.08), Shape::square(0.5, art::kPaper, 0.04).hollow(0.05)};
  if (holds(tile, kBox))
    return {Shape::square(0.8, art::kGreen, 0.08), Shape::disc({}, 0.2, art::kPaper)};
  return {Shape::disc({}, 0.33, art::kInk)
              .outlined(holds(tile, kGoal) ? art::kGreen : art::kPaper, 0.08),
          Shape::disc({-0.11, -0.06}, 0.06, art::kPaper),
          Shape::disc({0.11, -0.06}, 0.06, art::kPaper)};
}

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  return WarehouseArtist(rules, path, view).draw();
}

}  // namespace gridproof::sokoban
