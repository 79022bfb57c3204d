#include "gridproof/app/edit.hpp"

#include "gridproof/tools/edit/edit.hpp"

namespace gridproof::app {
namespace {

const Level& level_to_edit(const Pack& pack, std::size_t index) {
  if (!pack.error) return *pack.levels.at(index);
  throw Unsupported("the mistake on line " + std::to_string(pack.error->place().line) +
                    " must be mended first");
}

}  // namespace

Revision repainted(std::string_view text, const Pack& pack, std::size_t index,
                   const Stroke& stroke) {
  return with_level(text, pack, index, *paint_level(level_to_edit(pack, index), stroke));
}

Revision resized(std::string_view text, const Pack& pack, std::size_t index, Size size) {
  return with_level(text, pack, index, *resize_level(level_to_edit(pack, index), size));
}

Revision substituted(std::string_view text, const Pack& pack, std::size_t index,
                     const Level& other) {
  level_to_edit(pack, index);
  return with_level(text, pack, index, other);
}

Revision rearranged(std::string_view text, const Pack& pack, Arrangement wanted) {
  level_to_edit(pack, 0);
  return with_arrangement(text, pack, wanted);
}

}  // namespace gridproof::app
