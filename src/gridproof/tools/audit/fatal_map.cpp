#include "gridproof/tools/audit/fatal_map.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gridproof/scene/art.hpp"

namespace gridproof {
namespace {

constexpr int kMarkSizes = 4;
/// Red marks could be mistaken for turrets and bullets.
constexpr Rgb kMagenta = 0xd10fc0;

Shapes fatal_mark(std::optional<Heading> heading, int size) {
  const double half = 0.11 + 0.035 * size;
  if (!heading) return {Shape::disc({}, half * 0.8, kMagenta).outlined(art::kPaper, 0.04)};
  const double base = -0.47 + 1.3 * half;
  return facing(*heading, {Shape::polygon({{0, -0.47}, {half, base}, {-half, base}}, kMagenta)
                               .outlined(art::kPaper, 0.04)});
}

}  // namespace

Scene draw_fatal_map(const Level& level, const Analysis& analysis) {
  Scene scene = level.draw({}, View::position);
  std::uint64_t most = 1;
  for (const auto& [spot, count] : analysis.fatal_spots.value) most = std::max(most, count);
  for (const auto& entry : analysis.fatal_spots.value) {
    const Spot& spot = entry.first;
    const double share = static_cast<double>(entry.second) / static_cast<double>(most);
    const auto size = static_cast<int>(std::ceil(kMarkSizes * std::sqrt(share)));
    const std::string name =
        fmt::format("fatal {} {}", spot.heading ? word(*spot.heading) : "", size);
    scene.add_on_top(scene.style(name, [&] { return Style{fatal_mark(spot.heading, size), {}}; }),
                     spot.cell);
  }
  return scene;
}

}  // namespace gridproof
