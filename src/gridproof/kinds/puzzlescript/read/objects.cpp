#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr Paint kWrongColour{0xff00ff, false};

/// An object is a line of names, a line of colours, and then five rows of pixels or none.
class ObjectReader {
 public:
  ObjectReader(const Palette& palette, Remarks& remarks) : palette_(palette), remarks_(remarks) {}

  void read(const Line& line) {
    const Tokens tokens = line.tokens();
    if (tokens.empty()) {
      // A blank line may stand between the names and the colours.
      if (next_ == Next::pixels) end_object();
    } else if (next_ == Next::colours) {
      read_colours(line.tokens("#"));
    } else if (next_ == Next::pixels && (rows_ > 0 || is_pixel(tokens[0].text[0]))) {
      read_pixels(line);
    } else {
      end_object();
      read_names(tokens);
    }
  }

  std::vector<ObjectEntry> finish() && {
    end_object();
    return std::move(entries_);
  }

 private:
  enum class Next : std::uint8_t { names, colours, pixels };

  static bool is_pixel(char c) { return c == '.' || (c >= '0' && c <= '9'); }

  void read_names(const Tokens& names) {
    for (const Token& name : names) {
      if (name.text.size() > 2 && name.text.find(':') != std::string::npos) {
        refuse_dialect(name, "the tag or transform in", remarks_);
      }
    }
    if (!entries_.empty() && std::ranges::all_of(names[0].text, is_pixel) &&
        names[0].text.size() >= kSpriteSide) {
      remarks_.warn(names[0].place, "this looks like a row of pixels, but a sprite has only five");
    }
    entries_.push_back({names, {}});
    next_ = Next::colours;
  }

  void read_colours(const Tokens& tokens) {
    constexpr std::size_t kMostColours = 10;
    colours_.clear();
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      const Place place = tokens[i].place;
      const std::string word =
          tokens[i] == "#" && i + 1 < tokens.size() ? '#' + tokens[++i].text : tokens[i].text;
      const auto paint = palette_.paint(word);
      if (!paint) remarks_.warn(place, quote(word) + " is no colour's name or hex code");
      colours_.push_back(paint.value_or(kWrongColour));
    }
    if (colours_.size() > kMostColours)
      remarks_.warn(tokens[0].place, "a sprite can use only ten colours");
    entries_.back().sprite.reset({kSpriteSide, kSpriteSide}, colours_.front());
    next_ = Next::pixels;
    rows_ = 0;
  }

  void read_pixels(const Line& line) {
    std::string pixels = line.text;
    std::erase(pixels, ' ');
    if (pixels.size() != kSpriteSide)
      remarks_.warn(line.place(), "a row of a sprite should have five pixels");
    pixels.resize(kSpriteSide, '.');
    for (int col = 0; col < kSpriteSide; ++col) {
      const int colour = pixels[col] - '0';
      const bool is_known = colour >= 0 && colour < std::ssize(colours_) && is_pixel(pixels[col]);
      if (!is_known && pixels[col] != '.') {
        remarks_.warn(line.place(),
                      fmt::format("a pixel should be . or the number of a colour, from 0 to {}",
                                  colours_.size() - 1));
      }
      entries_.back().sprite[{rows_, col}] = is_known ? colours_[colour] : Paint();
    }
    if (++rows_ == kSpriteSide) next_ = Next::names;
  }

  void end_object() {
    if (next_ == Next::colours) {
      remarks_.warn(entries_.back().names[0].place, "this object has no colour");
      entries_.back().sprite.reset({kSpriteSide, kSpriteSide}, kWrongColour);
    }
    if (next_ == Next::pixels && rows_ > 0) {
      remarks_.warn(entries_.back().names[0].place, "this object's sprite should have five rows");
    }
    next_ = Next::names;
  }

  const Palette& palette_;
  Remarks& remarks_;
  std::vector<ObjectEntry> entries_;
  Next next_ = Next::names;
  std::vector<Paint> colours_;
  int rows_ = 0;
};

}  // namespace

std::vector<ObjectEntry> read_objects(const Source& source, const Palette& palette,
                                      Remarks& remarks) {
  ObjectReader reader(palette, remarks);
  for (const Line& line : source[Section::objects]) reader.read(line);
  return std::move(reader).finish();
}

}  // namespace gridproof::puzzlescript
