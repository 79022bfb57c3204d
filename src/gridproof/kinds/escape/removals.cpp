#include <fmt/format.h>

#include "gridproof/kinds/escape/kind.hpp"

namespace gridproof::escape {

void for_each_removal(const Field& field, const RemovalVisitor<Field>& visit) {
  for (int index = 0; const Turret& turret : field.turrets) {
    visit(
        {fmt::format("the turret at {} that fires {}", label_of(turret.cell), word(turret.heading)),
         [at = index++](Field& copy) { copy.turrets.erase(copy.turrets.begin() + at); }});
  }
  for (const Cell wall : field.walls)
    visit({"the wall at " + label_of(wall), [=](Field& copy) { std::erase(copy.walls, wall); }});
}

}  // namespace gridproof::escape
