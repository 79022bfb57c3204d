#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::three_pieces {
namespace {

class TourArtist {
 public:
  TourArtist(const Rules& rules, const Path<Rules>& path, View view)
      : rules_(rules),
        tour_(rules.tour()),
        path_(path),
        view_(view),
        steps_(std::max(0, path.earlier.count + static_cast<int>(path.moves.size()) - 1)),
        digits_(count_digits(rules.checkpoint_count())),
        scene_(tour_.size(), tile(), view == View::storyboard && steps_ > 0 ? 52 : 72) {}

  Scene draw() && {
    draw_board();
    add_notes();
    if (view_ == View::animation) {
      for (int index = 0; index < std::ssize(path_.states); ++index) add_live_frame(index);
    } else if (view_ == View::position || steps_ == 0 || path_.earlier.count > 0) {
      for (int index = 0; index + 1 < std::ssize(path_.states); ++index) mark_arrival(index);
      add_live_frame(static_cast<int>(path_.moves.size()));
    } else if (view_ == View::summary) {
      add_summary();
    } else {
      add_storyboard();
    }
    return std::move(scene_);
  }

 private:
  /// A tile holds the piece's letter and the number, with a column on each side for the cursor.
  Size tile() const {
    if (view_ != View::summary || steps_ == 0) return {1, digits_ + 3};
    return {2, std::max(digits_, count_digits(steps_)) + 2};
  }

  Glyph aligned(int row, const std::string& text, Tint tint, const std::string& ascii = {}) const {
    const int end = scene_.tile().cols - (scene_.tile().rows == 1 ? 1 : 0);
    return {{row, end - count_characters(text)}, text, tint, ascii};
  }

  void draw_board() {
    const Grid<int> numbers = tour_.numbers();
    for_each_cell(tour_.size(), [&](Cell cell) {
      const int number = tour_.is_open(cell) ? numbers[cell] : -1;
      const auto make = [&]() -> Style {
        if (number < 0)
          return {{Shape::square(1.01, art::kWall)}, {aligned(0, "██", Tint::plain, "##")}};
        if (number == 0) return {art::board_square(cell), {aligned(0, "·", Tint::faint, ".")}};
        return {
            art::board_square(cell) + Shapes{art::square_number(number, rules_.checkpoint_count())},
            {aligned(0, std::to_string(number), Tint::plain)}};
      };
      scene_.add_backdrop(
          scene_.style(fmt::format("square {} {}", number, (cell.row + cell.col) % 2), make), cell);
    });
  }

  void add_notes() {
    std::vector<std::string> names;
    std::vector<std::string> letters;
    for (const ChessPiece& piece : tour_.pieces) {
      names.push_back(piece.name);
      letters.push_back(art::initial_of(piece) + ' ' + piece.name);
    }
    std::string note = fmt::format("Land on 1 to {} in order with the {}.",
                                   rules_.checkpoint_count(), listed(names, "or"));
    if (names.size() > 1) note += fmt::format(" A swap costs {}.", tour_.swap_cost);
    scene_.add_note(note);
    if (view_ == View::summary && steps_ > 0) {
      scene_.add_terminal_key(
          fmt::format("Under each number: the piece that reaches it ({}) and the step.",
                      fmt::join(letters, ", ")));
    }
  }

  /// Ticks off the checkpoints that are first counted as visited in the state at `index`.
  void mark_arrival(int index) {
    const int first = index == 0 ? 1 : path_.states[index - 1].visited + 1;
    for (int number = first; number <= path_.states[index].visited; ++number) {
      const auto make = [&] {
        return Style{{Shape::line({{0.2, -0.33}, {0.28, -0.24}, {0.42, -0.42}}, 0.06, art::kGreen)},
                     {aligned(0, fmt::format("{:>{}}", '+', count_digits(number)), Tint::green)}};
      };
      scene_.add_trace(scene_.style(fmt::format("done {}", count_digits(number)), make),
                       tour_.checkpoints[number - 1]);
    }
  }

  StyleId figure(int piece) {
    return scene_.style(fmt::format("piece {}", piece), [&] {
      if (piece == kNoPiece) return Style{{}, {{{0, 1}, "?", Tint::magenta}}};
      return Style{scaled(0.9, {0, 0.08}, art::figure_of(tour_.pieces[piece], art::kInk)),
                   {{{0, 1}, art::initial_of(tour_.pieces[piece]), Tint::magenta}}};
    });
  }

  Sprite arrow_to(int index) {
    const Cell from = path_.states[index - 1].cell;
    const Cell offset = path_.states[index].cell - from;
    const auto make = [&] { return Style{art::move_arrow(offset, art::kRoute), {}}; };
    return {scene_.style(fmt::format("arrow {} {}", offset.row, offset.col), make), from,
            static_cast<std::uint64_t>(index)};
  }

  std::string caption_at(int index) const {
    if (index == 0) return path_.earlier.count == 0 ? "start on 1" : "";
    const Move& move = path_.moves[index - 1];
    const std::string& piece = tour_.pieces[path_.states[index].piece].name;
    if (move.type == Move::Type::choose) return "start with the " + piece;
    const std::string action =
        move.type == Move::Type::swap ? "swap to the " + piece : piece + " to " + label_of(move.to);
    return fmt::format("step {} of {}: {}", path_.earlier.count + index - 1, steps_, action);
  }

  void add_live_frame(int index) {
    mark_arrival(index);
    const Rules::State& state = path_.states[index];
    Frame frame{{}, caption_at(index), state.cell, 0.45, 0.2};
    frame.step = path_.earlier.count + index;
    if (!rules_.is_goal(state)) {
      const auto make = [&] {
        Glyph number = aligned(0, std::to_string(state.visited + 1), Tint::green);
        number.is_filled = true;
        return Style{{Shape::square(0.95, art::kGreen, 0.06).hollow(0.05)}, {number}};
      };
      frame.sprites.push_back({scene_.style(fmt::format("next {}", state.visited), make),
                               tour_.checkpoints[state.visited], 0});
    }
    if (view_ == View::animation && index > 0 && path_.moves[index - 1].type == Move::Type::go) {
      frame.sprites.push_back(arrow_to(index));
    }
    frame.sprites.push_back({figure(state.piece), state.cell, UINT64_MAX});
    scene_.add_frame(std::move(frame));
  }

  void add_summary() {
    for (int index = 1; index < std::ssize(path_.states); ++index) {
      const Rules::State& state = path_.states[index];
      if (index > 1 && state.visited == path_.states[index - 1].visited) continue;
      const std::string text =
          art::initial_of(tour_.pieces[state.piece]) + std::to_string(index - 1);
      const auto make = [&] { return Style{{}, {aligned(1, text, Tint::yellow)}}; };
      scene_.add_trace(scene_.style(text, make), state.cell);
    }
    scene_.add_frame({});
  }

  /// Each panel shows only a few steps, because more arrows than that are hard to follow.
  void add_storyboard() {
    constexpr int kMaxPanels = 36;
    const int per_panel = std::max(4, (steps_ + kMaxPanels - 1) / kMaxPanels);
    for (int first = 1; first <= steps_; first += per_panel) {
      const int last = std::min(first + per_panel - 1, steps_);
      Frame frame;
      std::vector<std::string> names;
      for (int index = first + 1; index <= last + 1; ++index) {
        names.push_back(rules_.name_of(path_.moves[index - 1]));
        if (path_.moves[index - 1].type == Move::Type::go) frame.sprites.push_back(arrow_to(index));
      }
      for (int index = first; index <= last + 1; ++index) {
        const bool swaps = index > first && path_.moves[index - 1].type == Move::Type::swap;
        if (index > first && !swaps) continue;
        const Rules::State& state = path_.states[index];
        std::erase_if(frame.sprites, [&](Sprite s) { return s.id == 0 && s.cell == state.cell; });
        frame.sprites.push_back({figure(state.piece), state.cell});
      }
      frame.caption = fmt::format("{}-{}: {}", first, last, fmt::join(names, " "));
      scene_.add_frame(std::move(frame));
    }
  }

  const Rules& rules_;
  const Tour& tour_;
  const Path<Rules>& path_;
  View view_;
  int steps_;
  int digits_;
  Scene scene_;
};

}  // namespace

Scene draw(const Rules& rules, const Path<Rules>& path, View view) {
  return TourArtist(rules, path, view).draw();
}

}  // namespace gridproof::three_pieces
