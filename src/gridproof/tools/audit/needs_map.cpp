#include "gridproof/tools/audit/needs_map.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "gridproof/scene/art.hpp"

namespace gridproof {
namespace {

struct NeedMark {
  Need::Effect effect;
  const char* sign;
  Rgb colour;
};

/// The greatest effect is first.
constexpr std::array<NeedMark, 6> kNeedMarks{{{Need::Effect::unsolvable, "!", art::kRed},
                                              {Need::Effect::solvable, "S", art::kGreen},
                                              {Need::Effect::shorter, "−", art::kBlue},
                                              {Need::Effect::longer, "+", art::kGreen},
                                              {Need::Effect::unknown, "?", art::kInk},
                                              {Need::Effect::none, "0", art::kMuted}}};

Style badge_for(const NeedMark& mark) {
  constexpr Point kCorner{0.24, -0.24};
  return {{Shape::disc(kCorner, 0.21, mark.colour).outlined(art::kPaper, 0.04),
           Shape::label(mark.sign, kCorner, 0.32, art::kPaper)},
          {}};
}

}  // namespace

Scene draw_needs_map(const Level& level, const Analysis& analysis) {
  Scene scene = level.draw({}, View::position);
  if (!analysis.needs) return scene;
  std::map<Cell, const NeedMark*> marks;
  for (std::size_t index = 0; const std::optional<Cell>& cell : analysis.cells_of_needs) {
    const Need& need = (*analysis.needs)[index++];
    if (!cell) continue;
    const NeedMark* const mark = &*std::ranges::find(kNeedMarks, need.effect, &NeedMark::effect);
    const NeedMark*& shown = marks.emplace(*cell, mark).first->second;
    shown = std::min(shown, mark);
  }
  for (const auto& entry : marks) {
    const NeedMark& mark = *entry.second;
    scene.add_on_top(scene.style(std::string("need ") + mark.sign, [&] { return badge_for(mark); }),
                     entry.first);
  }
  return scene;
}

}  // namespace gridproof
