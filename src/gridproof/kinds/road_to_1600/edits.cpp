#include <algorithm>
#include <numeric>

#include "gridproof/kinds/road_to_1600/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::road_to_1600 {
namespace {

Palette palette_for(const Duel& duel) {
  const auto icon = [](const char* text) { return Shapes{Shape::label(text, {}, 0.5, art::kInk)}; };
  const Brush fill{"numbers", "Fills the board with numbers, for you to arrange.", icon("12")};
  const Brush higher{"higher", "Swaps a number with the next.", icon("+1")};
  const Brush lower{"lower", "Swaps a number with the one before.", icon("-1")};
  return {duel.board ? std::vector{higher, lower} : std::vector{fill}, duel.size, kMaxSide};
}

/// Renumbers the cells from 1, keeping their order. Cells that hold 0 come last.
void renumber(Board& board) {
  const auto cells = board.cells();
  std::vector<int> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return cells[index] - 1U; });
  for (std::uint32_t number = 0; const int index : order) cells[index] = ++number;
}

void paint(Duel& duel, const Stroke& stroke) {
  if (!duel.board) return renumber(duel.board.emplace(duel.size));
  std::uint32_t& number = (*duel.board)[stroke.cell];
  const auto cells = duel.board->cells();
  const auto other = std::ranges::find(cells, stroke.brush == "higher" ? number + 1 : number - 1);
  if (other != cells.end()) std::swap(number, *other);
}

void resize(Duel& duel, Size size) {
  if (duel.board) {
    duel.size = size;
    renumber(duel.board.emplace(resized(*duel.board, size)));
  } else {
    // A board that is yet to be found is square.
    const int side = size.rows != duel.size.rows ? size.rows : size.cols;
    duel.size = {side, side};
  }
}

}  // namespace

constinit const Painter<Duel> kPainter{palette_for, paint, resize};

}  // namespace gridproof::road_to_1600
