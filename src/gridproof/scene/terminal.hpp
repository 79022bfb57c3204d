#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/scene/scene.hpp"

namespace gridproof {

struct TerminalLook {
  bool colour = false;
  bool ascii = false;
};

/// `text` in a tint, if the look has colour.
std::string tinted(std::string_view text, Tint tint, TerminalLook look);

/// All frames with their captions, side by side as far as `room` allows, and then the notes.
/// Empty if even one frame does not fit in `room`, which is in characters.
std::optional<std::string> render_panels(const Scene& scene, TerminalLook look, Size room);

/// Brackets around one tile.
struct Cursor {
  Cell cell;
  std::string_view brackets = "[]";
};

/// The lines of the last frame: the part around the cursor, or else the focus, that fits `room`.
std::vector<std::string> render_window(const Scene& scene, TerminalLook look, Size room,
                                       std::optional<Cursor> cursor);

}  // namespace gridproof
