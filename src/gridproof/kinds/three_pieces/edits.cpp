#include <algorithm>

#include "gridproof/kinds/three_pieces/kind.hpp"
#include "gridproof/scene/art.hpp"

namespace gridproof::three_pieces {
namespace {

Palette palette_for(const Tour& tour) {
  return {{{"number",
            "Adds the next checkpoint. On a checkpoint, it makes that one come sooner.",
            {Shape::label("1", {}, 0.7, art::kInk)}},
           wall_brush(),
           eraser("Removes a checkpoint or a wall.")},
          tour.size(),
          kMaxSide};
}

void paint(Tour& tour, const Stroke& stroke) {
  const auto checkpoint = std::ranges::find(tour.checkpoints, stroke.cell);
  tour.walls[stroke.cell] = stroke.brush == "wall" ? 1 : 0;
  if (stroke.brush != "number") {
    std::erase(tour.checkpoints, stroke.cell);
  } else if (checkpoint == tour.checkpoints.end()) {
    tour.checkpoints.push_back(stroke.cell);
  } else if (checkpoint != tour.checkpoints.begin()) {
    std::iter_swap(checkpoint, checkpoint - 1);
  }
}

void resize(Tour& tour, Size size) {
  tour.walls = resized(tour.walls, size);
  std::erase_if(tour.checkpoints, [&](Cell cell) { return !size.contains(cell); });
}

}  // namespace

constinit const Painter<Tour> kPainter{palette_for, paint, resize};

void for_each_removal(const Tour& tour, const RemovalVisitor<Tour>& visit) {
  for (int index = 0; tour.pieces.size() > 1 && index < std::ssize(tour.pieces); ++index) {
    visit({"the " + tour.pieces[index].name,
           [=](Tour& copy) { copy.pieces.erase(copy.pieces.begin() + index); }});
  }
  for_each_cell(tour.size(), [&](Cell cell) {
    if (!tour.is_open(cell))
      visit({"the wall at " + label_of(cell), [=](Tour& copy) { copy.walls[cell] = 0; }, cell});
  });
}

}  // namespace gridproof::three_pieces
