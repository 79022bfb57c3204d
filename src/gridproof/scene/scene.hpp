#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/scene/shape.hpp"

namespace gridproof {

/// A terminal's own colours, which suit both light and dark themes.
enum class Tint : std::uint8_t { plain, faint, red, green, yellow, blue, magenta, cyan };

/// Characters for a terminal, each one column wide. They never hold a user's text.
struct Glyph {
  Cell offset;  ///< in characters, from the top left of the sprite's tile
  std::string text;
  std::string ascii;  ///< as many characters as `text`; empty if that is ASCII already
  Tint tint = Tint::plain;
  bool is_filled = false;  ///< the tint is the background

  Glyph(Cell at, std::string characters, Tint colour = Tint::plain, std::string in_ascii = {})
      : offset(at), text(std::move(characters)), ascii(std::move(in_ascii)), tint(colour) {}
};

/// How a thing looks, in SVG and in a terminal.
struct Style {
  Shapes shapes;
  std::vector<Glyph> glyphs;
};

using StyleId = std::uint32_t;

struct Sprite {
  StyleId style = 0;
  Cell cell;
  /// A sprite with the same id in the next frame is the same thing, and moves there.
  std::uint64_t id = 0;
};

struct Frame {
  std::vector<Sprite> sprites;
  std::string caption;
  Cell focus;            ///< keep this in view
  double travel = 0.3;   ///< seconds to get here from the frame before
  double pause = 0;      ///< seconds to stay
  std::size_t step = 0;  ///< in an animation, the move that it shows, from 1; 0 before the first
};

/// A sprite that stays from one frame on, such as a footprint.
struct Trace {
  Sprite sprite;
  std::size_t since = 0;
};

/// What the frames of a scene are for.
enum class View : std::uint8_t {
  position,    ///< one frame: where the moves lead
  summary,     ///< the fewest frames that show the moves, for a terminal
  storyboard,  ///< frames that show the moves on paper
  animation,
};

class SceneTooLarge : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A picture as plain data. A frame is drawn over the traces, and those over the backdrop.
class Scene {
 public:
  static constexpr int kMaxSide = 200;
  static constexpr std::size_t kMaxMovingSprites = 300'000;

  /// `tile` is a cell's size in a terminal, and `pixels` its side in an SVG.
  /// Throws `SceneTooLarge`, as do `add_frame` and `add_trace`.
  Scene(Size size, Size tile, int pixels);

  Size size() const { return size_; }
  Size tile() const { return tile_; }
  int cell_pixels() const { return cell_pixels_; }
  const std::vector<Style>& styles() const { return styles_; }
  const std::vector<Sprite>& backdrop() const { return backdrop_; }
  const std::vector<Trace>& traces() const { return traces_; }
  const std::vector<Frame>& frames() const { return frames_; }
  const std::vector<std::string>& notes() const { return notes_; }
  const std::vector<std::string>& terminal_key() const { return terminal_key_; }

  /// The style called `name`, made on first use.
  StyleId style(const std::string& name, const std::function<Style()>& make);

  void add_backdrop(StyleId style, Cell cell) { backdrop_.push_back({style, cell}); }
  /// The trace shows from the next frame that is added.
  void add_trace(StyleId style, Cell cell);
  void add_frame(Frame frame);
  /// Adds to the last frame.
  void add_on_top(StyleId style, Cell cell) { frames_.back().sprites.push_back({style, cell}); }
  /// A rule of the level that the picture cannot show.
  void add_note(std::string note) { notes_.push_back(std::move(note)); }
  /// What the characters in a terminal mean.
  void add_terminal_key(std::string line) { terminal_key_.push_back(std::move(line)); }

 private:
  void count_moving(std::size_t sprites);

  Size size_;
  Size tile_;
  int cell_pixels_;
  std::vector<Style> styles_;
  std::map<std::string, StyleId> style_ids_;
  std::vector<Sprite> backdrop_;
  std::vector<Trace> traces_;
  std::vector<Frame> frames_;
  std::vector<std::string> notes_;
  std::vector<std::string> terminal_key_;
  std::size_t moving_sprites_ = 0;
};

}  // namespace gridproof
