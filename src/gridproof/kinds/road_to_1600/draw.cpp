#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/kinds/road_to_1600/walk.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::road_to_1600 {
namespace {

struct Visit {
  Cell cell;
  bool paid = false;
  int paid_so_far = 0;
};

using Walk = std::vector<Visit>;

Walk record_walk(const Board& board, const ChessPiece& piece) {
  Walk visits;
  Budget budget;
  int total = 0;
  walk_plainly(board, piece, budget, [&](Cell cell, bool paid) {
    visits.push_back({cell, paid, total += paid ? 1 : 0});
  });
  return visits;
}

class DuelArtist {
 public:
  /// An animation shows two boards side by side. The other views have a frame for each piece.
  DuelArtist(const Duel& duel, bool has_two_boards)
      : duel_(duel),
        digits_(count_digits(duel.size.area())),
        scene_({duel.size.rows, has_two_boards ? 2 * duel.size.cols + 1 : duel.size.cols},
               {1, digits_ + 2}, 68) {
    scene_.add_note(fmt::format(
        "From 1, a piece always moves to the smallest new number in reach, or else pays 1 to jump "
        "to the smallest left. The {} must pay less than the {}.",
        duel.pieces[0].name, duel.pieces[1].name));
  }

  Scene draw_without_walks() && {
    draw_board(duel_.board ? &*duel_.board : nullptr, {});
    scene_.add_frame({});
    return std::move(scene_);
  }

  Scene draw_panels(const Board& board, View view) && {
    draw_board(&board, {});
    // In a terminal the order of visits hides the board's numbers, so they get their own panel.
    if (view == View::summary) scene_.add_frame({{}, "the board", {}});
    scene_.add_terminal_key(
        "Each piece's panel shows the order of its visits. $ marks a paid jump.");
    for (const ChessPiece& piece : duel_.pieces) {
      const Walk walk = record_walk(board, piece);
      Frame frame{{}, fmt::format("{} pays {}", piece.name, walk.back().paid_so_far), {}};
      for (std::size_t i = 0; i < walk.size(); ++i) {
        if (i > 0) frame.sprites.push_back({arrow(walk[i - 1], walk[i]), walk[i - 1].cell});
        frame.sprites.push_back({ordinal_mark(i + 1, walk[i].paid), walk[i].cell});
      }
      frame.sprites.push_back({figure(piece), walk.front().cell});
      scene_.add_frame(std::move(frame));
    }
    return std::move(scene_);
  }

  Scene draw_animation(const Board& board) && {
    const std::array<Cell, 2> origins{{{}, {0, duel_.size.cols + 1}}};
    const std::array walks{record_walk(board, duel_.pieces[0]),
                           record_walk(board, duel_.pieces[1])};
    for (const Cell origin : origins) draw_board(&board, origin);
    for (std::size_t i = 0; i < walks[0].size(); ++i) {
      Frame frame{{}, {}, {}, 0.45, 0.15, i};
      for (const std::size_t side : {0, 1}) {
        const Walk& walk = walks[side];
        if (i > 0) scene_.add_trace(arrow(walk[i - 1], walk[i]), origins[side] + walk[i - 1].cell);
        scene_.add_trace(ordinal_mark(i + 1, walk[i].paid), origins[side] + walk[i].cell);
        frame.sprites.push_back({figure(duel_.pieces[side]), origins[side] + walk[i].cell, side});
      }
      frame.caption =
          fmt::format("the {} has paid {}, the {} {}", duel_.pieces[0].name,
                      walks[0][i].paid_so_far, duel_.pieces[1].name, walks[1][i].paid_so_far);
      scene_.add_frame(std::move(frame));
    }
    return std::move(scene_);
  }

 private:
  Glyph aligned(const std::string& text, Tint tint) const {
    return {{}, fmt::format("{:>{}}", text, digits_ + 1), tint};
  }

  void draw_board(const Board* board, Cell origin) {
    for_each_cell(duel_.size, [&](Cell cell) {
      const int number = board != nullptr ? static_cast<int>((*board)[cell]) : 0;
      const auto make = [&]() -> Style {
        if (number == 0) return {art::board_square(cell), {aligned(".", Tint::faint)}};
        return {art::board_square(cell) + Shapes{art::square_number(number, duel_.size.area())},
                {aligned(std::to_string(number), Tint::plain)}};
      };
      scene_.add_backdrop(
          scene_.style(fmt::format("square {} {}", number, (cell.row + cell.col) % 2), make),
          origin + cell);
    });
  }

  StyleId arrow(const Visit& from, const Visit& to) {
    const Cell offset = to.cell - from.cell;
    return scene_.style(fmt::format("arrow {} {} {}", offset.row, offset.col, to.paid), [&] {
      Shapes shapes = art::move_arrow(offset, to.paid ? art::kRed : art::kRoute);
      if (to.paid) shapes.front() = shapes.front().dashed();
      return Style{shapes, {}};
    });
  }

  StyleId ordinal_mark(std::size_t ordinal, bool paid) {
    const std::string text = (paid ? "$" : "") + std::to_string(ordinal);
    return scene_.style("visit " + text, [&] {
      constexpr Point kCorner{0.3, -0.3};
      const Shapes coin{Shape::disc(kCorner, 0.18, art::kRed),
                        Shape::label("+1", kCorner, 0.19, art::kPaper)};
      return Style{paid ? coin : Shapes(), {aligned(text, paid ? Tint::red : Tint::yellow)}};
    });
  }

  StyleId figure(const ChessPiece& piece) {
    return scene_.style("piece " + piece.name,
                        [&] { return Style{art::figure_of(piece, art::kInk), {}}; });
  }

  const Duel& duel_;
  int digits_;
  Scene scene_;
};

}  // namespace

Scene draw(const Duel& duel, const std::optional<Board>& found, View view) {
  if (!found) return DuelArtist(duel, false).draw_without_walks();
  if (view == View::animation) return DuelArtist(duel, true).draw_animation(*found);
  return DuelArtist(duel, false).draw_panels(*found, view);
}

}  // namespace gridproof::road_to_1600
