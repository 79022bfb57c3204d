#include "gridproof/scene/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/scene/art.hpp"
#include "gridproof/scene/svg_animation.hpp"
#include "gridproof/scene/svg_markup.hpp"

namespace gridproof {
namespace {

// In pixels.
constexpr int kSheetWidth = 920;
constexpr int kMargin = 22;
constexpr int kNarrowestCard = 264;
constexpr int kLineHeight = 19;

/// Markup that is drawn from its top left corner.
struct Block {
  std::string markup;
  int width = 0;
  int height = 0;

  void place(const Block& other, int x, int y) {
    markup += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", x, y, other.markup);
    width = std::max(width, x + other.width);
    height = std::max(height, y + other.height);
  }

  void append(const Block& other) { place(other, 0, height); }
};

/// Lays blocks out like words in a paragraph.
Block flow(const std::vector<Block>& blocks, int gap) {
  Block all;
  int x = 0;
  int y = 0;
  for (const Block& block : blocks) {
    if (x > 0 && x + block.width > kSheetWidth - 2 * kMargin) {
      x = 0;
      y = all.height + gap;
    }
    all.place(block, x, y);
    x += block.width + gap;
  }
  return all;
}

struct Font {
  int size;
  int weight;
  Rgb colour;
};

constexpr Font kTitleFont{17, 700, art::kInk};
constexpr Font kCaptionFont{13, 400, art::kInk};
constexpr Font kNoteFont{12, 400, art::kMuted};

/// The viewer chooses the font, so this is a generous guess.
int width_of(std::string_view text, Font font) {
  return display_width(printable(text)) * font.size * (font.weight > 400 ? 68 : 57) / 100;
}

Block line_of(std::string_view text, Font font, std::string_view inside = {},
              bool is_hidden = false) {
  return {fmt::format(R"(<text y="{}" font-size="{}" font-weight="{}" fill="#{:06x}"{}>{}{}</text>)"
                      "\n",
                      font.size, font.size, font.weight, font.colour,
                      is_hidden ? R"( opacity="0")" : "", svg::escaped(text), inside),
          width_of(text, font), font.size + 6};
}

Block paragraph(std::string_view text, Font font, int width) {
  Block block;
  for (const std::string& line : wrap(printable(text), width * 10 / width_of("0123456789", font)))
    block.append(line_of(line, font));
  return block;
}

class CardWriter {
 public:
  CardWriter(const Card& card, std::string prefix)
      : card_(card), scene_(card.scene), prefix_(std::move(prefix)) {}

  std::string definitions() const {
    std::string markup;
    for (StyleId id = 0; id < scene_.styles().size(); ++id) {
      if (scene_.styles()[id].shapes.empty()) continue;
      markup += fmt::format(R"(<g id="{}{}">)", prefix_, id);
      for (const Shape& shape : scene_.styles()[id].shapes) markup += svg::element_for(shape);
      markup += "</g>\n";
    }
    markup += fmt::format(R"(<g id="{}">)", prefix_);
    for (const Sprite& sprite : scene_.backdrop()) markup += use_of(sprite);
    return markup + "</g>\n";
  }

  Block block() const {
    const Block body = card_.is_animated ? animated_panel() : still_panels();
    const int width = std::max(body.width, kNarrowestCard);
    Block card = paragraph(card_.title, kTitleFont, width);
    card.append(paragraph(card_.subtitle, kNoteFont, width));
    card.place(body, 0, card.height + 6);
    for (const std::string& note : scene_.notes()) card.append(paragraph(note, kNoteFont, width));
    card.width = std::max(card.width, width);
    return card;
  }

 private:
  std::string use_of(const Sprite& sprite) const {
    if (scene_.styles()[sprite.style].shapes.empty()) return {};
    return svg::use_of(prefix_, sprite.style, sprite.cell);
  }

  /// Large boards shrink to the sheet, down to a size that can still be read when zoomed.
  Block board_with(const std::string& foreground) const {
    constexpr int kSmallestCell = 12;
    const Size size = scene_.size();
    const int cell = std::min(std::max((kSheetWidth - 2 * kMargin) / size.cols, kSmallestCell),
                              scene_.cell_pixels());
    return {
        fmt::format("<g transform=\"scale({}) translate({} {})\"><use href=\"#{}\"/>\n{}</g>\n",
                    double(cell) / svg::kUnit, svg::kUnit / 2, svg::kUnit / 2, prefix_, foreground),
        size.cols * cell, size.rows * cell + 6};
  }

  Block animated_panel() const {
    const svg::Animation animation(scene_);
    Block panel = board_with(animation.elements(prefix_));
    const int below = panel.height;
    const std::vector<Frame>& frames = scene_.frames();
    for (std::size_t first = 0, end = 0; first < frames.size(); first = end) {
      while (end < frames.size() && frames[end].caption == frames[first].caption) ++end;
      panel.place(line_of(frames[first].caption, kCaptionFont, animation.shown_during(first, end),
                          first > 0),
                  0, below);
    }
    return panel;
  }

  Block still_panels() const {
    std::vector<Block> panels;
    for (std::size_t index = 0; index < scene_.frames().size(); ++index) {
      std::string foreground;
      for (const Trace& trace : scene_.traces()) {
        if (trace.since <= index) foreground += use_of(trace.sprite);
      }
      const Frame& frame = scene_.frames()[index];
      for (const Sprite& sprite : frame.sprites) foreground += use_of(sprite);
      Block& panel = panels.emplace_back(board_with(foreground));
      if (scene_.frames().size() > 1)
        panel.append(paragraph(frame.caption, kCaptionFont, std::max(panel.width, 120)));
    }
    return flow(panels, kLineHeight);
  }

  const Card& card_;
  const Scene& scene_;
  std::string prefix_;
};

}  // namespace

std::string render_svg(std::span<const Card> cards, std::string_view id_prefix) {
  std::string definitions;
  std::vector<Block> blocks;
  for (const Card& card : cards) {
    const CardWriter writer(card, fmt::format("{}{}s", id_prefix, blocks.size()));
    definitions += writer.definitions();
    blocks.push_back(writer.block());
  }
  Block sheet;
  sheet.place(flow(blocks, 3 * kMargin / 2), kMargin, kMargin);
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" )"
      R"(stroke-linecap="round" stroke-linejoin="round">)"
      "\n<title>{2}</title>\n<defs>\n{3}</defs>\n"
      R"(<rect width="{0}" height="{1}" rx="10" fill="#fff"/>)"
      "\n{4}</svg>\n",
      sheet.width + kMargin, sheet.height + kMargin,
      svg::escaped(cards.size() == 1 ? cards.front().title : counted(std::ssize(cards), "level")),
      definitions, sheet.markup);
}

}  // namespace gridproof
