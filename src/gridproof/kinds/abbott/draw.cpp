#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/abbott/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::abbott {
namespace {

/// A maze with only signs is drawn as a town with streets, and one with walls or a turn rule as
/// rooms. In a terminal a cell is one character, and each sign is on the side where one arrives.
class MazeArtist {
 public:
  explicit MazeArtist(const Maze& maze)
      : maze_(maze),
        has_signs_(maze.has_signs()),
        is_town_(maze.unsigned_turns == 0 && !maze.has_walls()),
        scene_(maze.size(), tile(), has_signs_ ? 96 : 56),
        walked_(maze.size()) {}

  Scene draw(const Path<Rules>& path, View view) && {
    draw_maze();
    for (const Footprint& footprint : path.earlier.footprints) add_footprint(footprint);
    const std::size_t first = path.earlier.count;
    for (std::size_t i = 0; i < path.states.size(); ++i) {
      if (i > 0) {
        const auto& [from, before, has_stepped] = path.states[i - 1];
        add_footprint(
            {from, has_stepped ? std::optional(before) : std::nullopt, path.moves[i - 1]});
      }
      const bool is_last = i + 1 == path.states.size();
      if (view != View::animation && !is_last) continue;

      const Rules::State& state = path.states[i];
      Frame frame{start_and_goal(),
                  fmt::format("step {} of {}", first + i, first + path.moves.size()), state.cell};
      frame.step = first + i;
      if (view == View::animation || view == View::position || i == 0) {
        frame.sprites.push_back({walker(state.heading), state.cell, 2});
      }
      scene_.add_frame(std::move(frame));
    }
    return std::move(scene_);
  }

 private:
  Size tile() const {
    if (!has_signs_) return {2, 4};
    const auto has_longest_sign = [](Junction junction) {
      return std::ranges::any_of(kHeadings, [&](Heading h) { return junction.sign(h) == 0xf; });
    };
    return {4, std::ranges::any_of(maze_.junctions.cells(), has_longest_sign) ? 10 : 8};
  }

  /// The offset, in characters, from a cell to the point halfway to its neighbour.
  Cell halfway(Heading side) const {
    return {step(side).row * scene_.tile().rows / 2, step(side).col * scene_.tile().cols / 2};
  }

  double mark_scale() const { return has_signs_ ? 0.5 : 0.95; }

  void draw_maze() {
    for_each_cell(maze_.size(), [&](Cell cell) { scene_.add_backdrop(ground(cell), cell); });
    if (is_town_) {
      draw_streets();
    } else {
      draw_walls();
    }
    for_each_cell(maze_.size(), [&](Cell cell) {
      const Junction junction = maze_.junctions[cell];
      for (const Heading arrival : kHeadings) {
        if (junction.has_sign(arrival))
          scene_.add_backdrop(sign(arrival, junction.sign(arrival)), cell);
      }
    });
    add_notes();
  }

  void add_notes() {
    if (has_signs_) {
      scene_.add_terminal_key(
          "A sign stands on the side that you arrive from: Left, Forward, Right.");
    }
    if (maze_.unsigned_turns == 0) return;
    constexpr std::array<std::pair<Turns, const char*>, 4> kTurnNames{
        {{kLeft, "left"}, {kForward, "straight on"}, {kRight, "right"}, {kUTurn, "back"}}};
    std::vector<std::string> allowed;
    for (const auto& [turn, name] : kTurnNames) {
      if ((maze_.unsigned_turns & turn) != 0) allowed.emplace_back(name);
    }
    scene_.add_note(fmt::format("{} may only go {}.", has_signs_ ? "With no sign, you" : "You",
                                listed(allowed, "or")));
  }

  StyleId ground(Cell cell) {
    const auto is_closed = [&](Heading side) { return maze_.is_closed(cell, side); };
    if (!is_town_ && std::ranges::all_of(kHeadings, is_closed)) {
      return scene_.style("solid", [&] {
        const int width = scene_.tile().cols - 1;
        return Style{{Shape::square(1.01, art::kWall)},
                     {{{0, -width / 2},
                       fmt::format("{:▒<{}}", "", width),
                       Tint::faint,
                       std::string(width, '#')}}};
      });
    }
    return scene_.style("ground", [&] {
      return Style{{Shape::square(1.01, is_town_ ? art::kShade : art::kFloor),
                    Shape::disc({}, 0.035, art::kShade)},
                   {{{}, "·", Tint::faint, "."}}};
    });
  }

  void draw_streets() {
    const auto add_streets = [&](Cell cell, Headings exits) {
      for (const Heading side : kHeadings) {
        if ((exits & only(side)) != 0 && !maze_.is_closed(cell, side)) {
          scene_.add_backdrop(street(side), cell);
        }
      }
    };
    add_streets(maze_.entrance, only(maze_.first_step));
    for_each_cell(maze_.size(),
                  [&](Cell cell) { add_streets(cell, maze_.junctions[cell].signed_exits()); });
  }

  StyleId street(Heading side) {
    return scene_.style(fmt::format("street {}", letter(side)), [&] {
      Style style{facing(side, {Shape::box({-0.135, 0.135}, {0.135, -1.135}, art::kPaper, 0.06)}),
                  {}};
      const bool is_horizontal = step(side).row == 0;
      for (int i = 1; i < (is_horizontal ? scene_.tile().cols : scene_.tile().rows); ++i) {
        style.glyphs.emplace_back(step(side) * i, is_horizontal ? "─" : "│", Tint::faint,
                                  is_horizontal ? "-" : "|");
      }
      return style;
    });
  }

  /// Draws the walls that meet at the top left corner of each cell.
  void draw_walls() {
    const auto divides = [&](Cell cell, Heading side) {
      if (maze_.size().contains(cell)) return maze_.is_closed(cell, side);
      return maze_.size().contains(cell + step(side));
    };
    for_each_cell({maze_.size().rows + 1, maze_.size().cols + 1}, [&](Cell cell) {
      Headings arms = 0;
      if (divides(cell + step(Heading::north), Heading::west)) arms |= only(Heading::north);
      if (divides(cell, Heading::north)) arms |= only(Heading::east);
      if (divides(cell, Heading::west)) arms |= only(Heading::south);
      if (divides(cell + step(Heading::west), Heading::north)) arms |= only(Heading::west);
      if (arms != 0) scene_.add_backdrop(corner(arms), cell);
    });
  }

  StyleId corner(Headings arms) {
    return scene_.style(fmt::format("corner {}", arms), [&] {
      constexpr std::array kCornerGlyphs{" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                         "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
      constexpr Point kCorner{-0.5, -0.5};
      const Cell top_left = halfway(Heading::north) + halfway(Heading::west);
      const double width = has_signs_ ? 0.05 : 0.1;
      Style style{{}, {{top_left, kCornerGlyphs[arms], Tint::plain, "+"}}};
      if ((arms & only(Heading::east)) != 0) {
        const int length = scene_.tile().cols - 1;
        style.shapes.push_back(Shape::line({kCorner, {0.5, -0.5}}, width, art::kWall));
        style.glyphs.emplace_back(top_left + Cell{0, 1}, fmt::format("{:─<{}}", "", length),
                                  Tint::plain, std::string(length, '-'));
      }
      if ((arms & only(Heading::south)) != 0) {
        style.shapes.push_back(Shape::line({kCorner, {-0.5, 0.5}}, width, art::kWall));
        for (int row = 1; row < scene_.tile().rows; ++row) {
          style.glyphs.emplace_back(top_left + Cell{row, 0}, "│", Tint::plain, "|");
        }
      }
      return style;
    });
  }

  StyleId sign(Heading arrival, Turns turns) {
    return scene_.style(fmt::format("sign {} {}", letter(arrival), turns), [&] {
      const std::string letters = turns == 0 ? "x" : letters_of(turns);
      const auto length = static_cast<int>(letters.size());
      const std::array<Cell, 4> places{
          {{1, -(length - 1) / 2}, {0, -length}, {-1, -(length - 1) / 2}, {0, 1}}};
      // The sign stands on the right of the street, as the walker sees it.
      return Style{facing(arrival, scaled(0.29, {0.31, 0.31}, sign_plate(turns))),
                   {{places[ordinal(arrival)], letters, Tint::cyan}}};
    });
  }

  void add_footprint(const Footprint& footprint) {
    const auto& [from, before, heading] = footprint;
    const bool is_two_way = (walked_[from + step(heading)] & only(opposite(heading))) != 0;
    walked_[from] |= only(heading);
    const auto make = [&] {
      constexpr std::array kArrows{"↑", "→", "↓", "←", "↕", "↔"};
      const unsigned index = is_two_way ? 4 + ordinal(heading) % 2 : ordinal(heading);
      return Style{art::footprint(before, heading, has_signs_ ? 0.036 : 0.07),
                   {{halfway(heading), kArrows[index], Tint::yellow, {"^>v<**"[index]}}}};
    };
    const std::string name =
        fmt::format("step {} {} {}", before ? letter(*before) : "", letter(heading), is_two_way);
    scene_.add_trace(scene_.style(name, make), from);
  }

  std::vector<Sprite> start_and_goal() {
    const StyleId start = scene_.style("start", [&] {
      return Style{scaled(mark_scale(), {}, art::start_mark()), {{{}, "S", Tint::blue}}};
    });
    const StyleId goal = scene_.style("goal", [&] {
      return Style{scaled(mark_scale(), {}, art::goal_mark()), {{{}, "G", Tint::green}}};
    });
    return {{start, maze_.entrance, 0}, {goal, maze_.goal, 1}};
  }

  StyleId walker(Heading heading) {
    return scene_.style(fmt::format("walker {}", letter(heading)), [&] {
      return Style{scaled(mark_scale(), {}, art::walker(heading)),
                   {art::pointer({}, heading, Tint::magenta)}};
    });
  }

  const Maze& maze_;
  bool has_signs_;
  bool is_town_;
  Scene scene_;
  Grid<Headings> walked_;
};

}  // namespace

Shapes sign_plate(Turns turns) {
  constexpr double kWidth = 0.11;
  constexpr double kHead = 0.24;
  constexpr Point kFoot{0, 0.36};
  Shapes plate{Shape::square(1, turns == 0 ? art::kRed : art::kBlue, 0.16)};
  if (turns == 0) plate.push_back(Shape::box({-0.34, -0.09}, {0.34, 0.09}, art::kPaper));
  const auto add = [&](Turns turn, std::vector<Point> points) {
    if ((turns & turn) != 0)
      plate = plate + arrow_along(std::move(points), kWidth, kHead, art::kPaper);
  };
  add(kForward, {kFoot, {0, -0.43}});
  add(kLeft, {kFoot, {0, 0.08}, {-0.12, -0.02}, {-0.44, -0.02}});
  add(kRight, {kFoot, {0, 0.08}, {0.12, -0.02}, {0.44, -0.02}});
  add(kUTurn, {kFoot, {0, 0.16}, {-0.26, 0.16}, {-0.26, 0.46}});
  return plate;
}

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  return MazeArtist(rules.maze()).draw(path, view);
}

}  // namespace gridproof::abbott
