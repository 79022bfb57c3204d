#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridproof/scene/scene.hpp"

namespace gridproof {

/// One level on a sheet.
struct Card {
  std::string title;
  std::string subtitle;
  Scene scene;
  /// Whether the frames play in one place, or stand side by side.
  bool is_animated = false;
};

/// A self-contained SVG document, with no script, that lays the cards out in rows.
/// Documents that share a page each need their own `id_prefix`.
std::string render_svg(std::span<const Card> cards, std::string_view id_prefix = "c");

}  // namespace gridproof
