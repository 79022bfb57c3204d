#include "gridproof/kinds/three_pieces/kind.hpp"

namespace gridproof::three_pieces {

void for_each_removal(const Tour& tour, const RemovalVisitor<Tour>& visit) {
  for (int index = 0; tour.pieces.size() > 1 && index < std::ssize(tour.pieces); ++index) {
    visit({"the " + tour.pieces[index].name,
           [=](Tour& copy) { copy.pieces.erase(copy.pieces.begin() + index); }});
  }
  for_each_cell(tour.size(), [&](Cell cell) {
    if (!tour.is_open(cell))
      visit({"the wall at " + label_of(cell), [=](Tour& copy) { copy.walls[cell] = 0; }});
  });
}

}  // namespace gridproof::three_pieces
