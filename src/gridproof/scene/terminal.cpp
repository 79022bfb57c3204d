#include "gridproof/scene/terminal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"

namespace gridproof {
namespace {

constexpr std::string_view kReset = "\x1b[0m";

std::string escape_for(Tint tint, bool is_filled) {
  constexpr std::array kCodes{"0", "2", "31", "32", "33", "34", "35", "36"};
  return fmt::format("\x1b[0;{}{}m", kCodes[static_cast<std::size_t>(tint)], is_filled ? ";7" : "");
}

Cell corner_of(const Scene& scene, Cell cell) {
  return {cell.row * scene.tile().rows, cell.col * scene.tile().cols};
}

template <class Visit>
void for_each_glyph(const Scene& scene, std::size_t frame, Visit visit) {
  const auto visit_sprite = [&](const Sprite& sprite) {
    for (const Glyph& glyph : scene.styles()[sprite.style].glyphs) {
      visit(corner_of(scene, sprite.cell) + glyph.offset, glyph);
    }
  };
  std::ranges::for_each(scene.backdrop(), visit_sprite);
  for (const Trace& trace : scene.traces()) {
    if (trace.since <= frame) visit_sprite(trace.sprite);
  }
  std::ranges::for_each(scene.frames()[frame].sprites, visit_sprite);
}

/// A rectangle of characters. Glyphs may reach outside their tiles, so it can start below 0.
struct Area {
  Cell corner;
  Size size;
};

Area area_of(const Scene& scene) {
  Cell first;
  Cell end = corner_of(scene, {scene.size().rows - 1, scene.size().cols - 1}) + Cell{1, 1};
  for (std::size_t frame = 0; frame < scene.frames().size(); ++frame) {
    for_each_glyph(scene, frame, [&](Cell at, const Glyph& glyph) {
      first = {std::min(first.row, at.row), std::min(first.col, at.col)};
      end = {std::max(end.row, at.row + 1),
             std::max(end.col, at.col + count_characters(glyph.text))};
    });
  }
  return {first, {end.row - first.row, end.col - first.col}};
}

class Canvas {
 public:
  Canvas(Size size, TerminalLook look) : slots_(size), look_(look) {}

  void write(Cell at, const Glyph& glyph) {
    const std::string& text = look_.ascii && !glyph.ascii.empty() ? glyph.ascii : glyph.text;
    for_each_character(text, [&](Character c, std::size_t) {
      if (slots_.size().contains(at)) slots_[at] = {c.code, glyph.tint, glyph.is_filled};
      ++at.col;
    });
  }

  void draw(const Scene& scene, std::size_t frame, Cell shift) {
    for_each_glyph(scene, frame, [&](Cell at, const Glyph& glyph) { write(at + shift, glyph); });
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> all(slots_.size().rows);
    for (int row = 0; row < slots_.size().rows; ++row) all[row] = line(slots_.row(row));
    return all;
  }

 private:
  struct Slot {
    char32_t code = ' ';
    Tint tint = Tint::plain;
    bool is_filled = false;
  };

  std::string line(std::span<const Slot> slots) const {
    const auto is_empty = [&](Slot slot) {
      return slot.code == ' ' && !(look_.colour && slot.is_filled);
    };
    while (!slots.empty() && is_empty(slots.back())) slots = slots.first(slots.size() - 1);
    std::string text;
    Slot pen;
    for (const Slot slot : slots) {
      if (look_.colour && (slot.tint != pen.tint || slot.is_filled != pen.is_filled)) {
        text += escape_for(slot.tint, slot.is_filled);
        pen = slot;
      }
      append_utf8(text, slot.code);
    }
    if (pen.tint != Tint::plain || pen.is_filled) text += kReset;
    return text;
  }

  Grid<Slot> slots_;
  TerminalLook look_;
};

}  // namespace

std::string tinted(std::string_view text, Tint tint, TerminalLook look) {
  if (!look.colour) return std::string(text);
  return fmt::format("{}{}{}", escape_for(tint, false), text, kReset);
}

std::optional<std::string> render_panels(const Scene& scene, TerminalLook look, Size room) {
  constexpr int kIndent = 2;
  constexpr int kGap = 3;
  const Area area = area_of(scene);
  if (kIndent + area.size.cols > room.cols || area.size.rows > room.rows) return std::nullopt;

  // A single panel needs no caption: the verdict above it says the same.
  const auto frames = static_cast<int>(scene.frames().size());
  const int caption_rows = frames > 1 ? 1 : 0;
  int width = area.size.cols;
  for (const Frame& frame : scene.frames()) {
    width = std::max(width, caption_rows * count_characters(printable(frame.caption)));
  }
  const int per_band = std::max(1, (room.cols - kIndent + kGap) / (width + kGap));

  std::string text;
  for (int first = 0; first < frames; first += per_band) {
    Canvas band(
        {caption_rows + area.size.rows, std::min(room.cols, kIndent + per_band * (width + kGap))},
        look);
    for (int frame = first; frame < std::min(first + per_band, frames); ++frame) {
      const int left = kIndent + (frame - first) * (width + kGap);
      if (caption_rows > 0) band.write({0, left}, {{}, printable(scene.frames()[frame].caption)});
      band.draw(scene, frame, Cell{caption_rows, left} - area.corner);
    }
    text += fmt::format("\n{}\n", fmt::join(band.lines(), "\n"));
  }
  text += '\n';
  for (const auto* lines : {&scene.notes(), &scene.terminal_key()}) {
    for (const std::string& note : *lines) {
      for (const std::string& line : wrap(printable(note), room.cols - kIndent)) {
        text += "  " + tinted(line, Tint::faint, look) + '\n';
      }
    }
  }
  return text;
}

std::vector<std::string> render_window(const Scene& scene, TerminalLook look, Size room,
                                       std::optional<Cursor> cursor) {
  Area area = area_of(scene);
  if (cursor) {
    area.size.cols =
        std::max(area.size.cols, scene.size().cols * scene.tile().cols - area.corner.col);
  }
  const Size shown{std::clamp(room.rows, 1, area.size.rows),
                   std::clamp(room.cols, 1, area.size.cols)};
  const Cell centre = corner_of(scene, cursor ? cursor->cell : scene.frames().back().focus);
  const Cell wanted = centre - area.corner - Cell{shown.rows / 2, shown.cols / 2};
  const Cell first = area.corner + Cell{std::clamp(wanted.row, 0, area.size.rows - shown.rows),
                                        std::clamp(wanted.col, 0, area.size.cols - shown.cols)};
  Canvas canvas(shown, look);
  canvas.draw(scene, scene.frames().size() - 1, Cell{} - first);
  if (cursor) {
    canvas.write(centre - first, {{}, {cursor->brackets.front()}});
    canvas.write(centre - first + Cell{0, scene.tile().cols - 1}, {{}, {cursor->brackets.back()}});
  }
  return canvas.lines();
}

}  // namespace gridproof
