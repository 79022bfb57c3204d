#include <fmt/format.h>

#include <map>
#include <set>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/base/unicode.hpp"
#include "gridproof/kinds/puzzlescript/read/pixels.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

struct WrittenObject {
  Tokens names;
  std::vector<Paint> colours;
  std::vector<std::string> rows;
  Token original;  ///< the object that it copies, if any
  std::vector<Transform> transforms;
  bool is_canvas = false;
};

/// An object is its names, its colours, any number of rows of pixels, and then its transforms.
class ForkObjectReader {
 public:
  ForkObjectReader(const Source& source, const Palette& palette, Remarks& remarks)
      : palette_(palette),
        remarks_(remarks),
        tile_(written_sprite_size(source)),
        has_semicolons_(source.dialect().has_slash_comments) {}

  std::vector<WrittenObject> read(const std::vector<Line>& lines) && {
    for (const Line& line : lines) {
      Scanner text(line);
      if (text.at_end()) next_ = Next::names;
      while (!text.at_end()) {
        read_part(text);
        if (!text.at_end()) text.take(1);  // the semicolon
      }
    }
    return std::move(objects_);
  }

 private:
  enum class Next : std::uint8_t { names, colours, pixels, drawing };

  bool ends_part(const Scanner& text) const {
    return text.at_end() || (has_semicolons_ && text.rest().starts_with(';'));
  }

  Token take_word(Scanner& text) const { return text.take_until(has_semicolons_ ? " ;" : " "); }

  void read_part(Scanner& text) {
    if (ends_part(text)) return;
    if (!objects_.empty() && starts_sprite_word(text.rest())) return read_transforms(text);
    if (next_ == Next::names) return read_names(text);
    if (next_ == Next::drawing || text.rest().starts_with('{')) {
      skip_drawing(text);
    } else if (next_ == Next::colours) {
      read_colours(text);
    } else if (is_row(text)) {
      read_row(text);
    } else {
      read_names(text);
    }
  }

  void read_names(Scanner& text) {
    objects_.emplace_back().names.push_back(take_name(text));
    next_ = Next::colours;
    while (!ends_part(text)) {
      if (!starts_sprite_word(text.rest())) {
        objects_.back().names.push_back(take_name(text));
      } else if (has_semicolons_) {
        read_transforms(text);
      } else {
        read_transform(text);  // in PuzzleScript Plus, more names can follow
      }
    }
  }

  Token take_name(Scanner& text) {
    Token name = take_word(text);
    // A game with tags has them in most names, so one is enough to report.
    if (has_tag(name.text) && !std::exchange(has_met_tag_, true))
      refuse_dialect(name, "the tag in", remarks_);
    return name;
  }

  /// A canvas is drawn by lines of JSON, up to the next blank line.
  void skip_drawing(Scanner& text) {
    objects_.back().is_canvas = true;
    next_ = Next::drawing;
    text.take(std::string::npos);
  }

  /// Colours need no spaces between them.
  void read_colours(Scanner& text) {
    while (!ends_part(text) && !starts_sprite_word(text.rest())) {
      const Token word = text.take(text.rest().find_first_of(" ;#", 1));
      if (const auto paint = palette_.paint(lower_case(word.text))) {
        objects_.back().colours.push_back(*paint);
      } else {
        remarks_.warn(word.place, quote(word.text) + " is no colour's name or hex code");
      }
    }
    next_ = Next::pixels;
    read_transforms(text);
  }

  /// The next object's name needs no blank line above it, unless letters can be pixels.
  bool is_row(Scanner text) const {
    constexpr std::string_view kPixels = ".0123456789";
    const WrittenObject& object = objects_.back();
    if (object.colours.size() > kPixels.size() - 1) return true;
    const std::string word = take_word(text).text;
    const std::size_t pixels = std::min(word.find_first_not_of(kPixels), word.size());
    return std::ssize(object.rows) == tile_.rows ? pixels == word.size() : pixels > 0;
  }

  void read_row(Scanner& text) {
    WrittenObject& object = objects_.back();
    Token row = take_word(text);
    // PuzzleScript Plus allows spaces in a row.
    while (!has_semicolons_ && !text.at_end() && !starts_sprite_word(text.rest()))
      row.text += take_word(text).text;
    const std::string& pixels = object.rows.emplace_back(lower_case(row.text));
    const auto wrong = std::ranges::find_if(pixels, [&](char pixel) {
      const int index = colour_index(pixel);
      return pixel != '.' && (index < 0 || index >= std::ssize(object.colours));
    });
    if (wrong != pixels.end()) {
      remarks_.warn({row.place.line, row.place.column + static_cast<int>(wrong - pixels.begin())},
                    fmt::format("a pixel should be . or the number of a colour, and this object "
                                "has {}, counted from 0",
                                counted(std::ssize(object.colours), "colour")));
    }
    read_transforms(text);
  }

  void read_transforms(Scanner& text) {
    while (!ends_part(text)) read_transform(text);
  }

  void read_transform(Scanner& text) {
    WrittenObject& object = objects_.back();
    if (starts_with_word(text.rest(), "text:")) {
      text.take(std::string::npos);
      next_ = Next::names;
      return;
    }
    Token word = take_word(text);
    if (starts_with_word(word.text, "canvas:")) {
      object.is_canvas = true;
      return;
    }
    if (word.text.ends_with(':')) word.text += take_word(text).text;
    if (starts_with_word(word.text, "copy:")) {
      object.original = {word.text.substr(word.text.find(':') + 1), word.place};
    } else if (const auto transform = transform_named(lower_case(word.text))) {
      object.transforms.push_back(*transform);
    } else if (!starts_with_word(word.text, "scale:")) {
      remarks_.warn(word.place, quote(word.text) +
                                    " is ignored, expected a transform such as "
                                    "flip:right, rot:up:left or shift:down:2");
    }
  }

  const Palette& palette_;
  Remarks& remarks_;
  Size tile_;
  bool has_semicolons_;
  std::vector<WrittenObject> objects_;
  Next next_ = Next::names;
  bool has_met_tag_ = false;
};

/// Carries out the copies and transforms.
class SpritePainter {
 public:
  SpritePainter(const std::vector<WrittenObject>& objects, Size tile, Remarks& remarks)
      : objects_(objects), tile_(tile), remarks_(remarks) {
    for (const WrittenObject& object : objects) {
      for (const Token& name : object.names) index_of_.emplace(name.text, pixels_.size());
      if (!object.rows.empty()) {
        const std::uint64_t width = std::ranges::max(object.rows, {}, &std::string::size).size();
        charge(width * object.rows.size(), object);
      }
      pixels_.emplace_back(object.rows);
    }
  }

  /// A copy of an object that was painted before it includes that object's transforms.
  Grid<Paint> paint(std::size_t index) {
    const WrittenObject& object = objects_[index];
    std::vector<Paint> colours = object.colours;
    Pixels& pixels = pixels_[index];
    if (const auto original = index_of_.find(object.original.text); original != index_of_.end()) {
      pixels = pixels_[original->second];
      if (colours.empty()) colours = objects_[original->second].colours;
    } else if (!object.original.text.empty()) {
      remarks_.warn(object.original.place,
                    "there is no object " + quote(object.original.text) + " to copy");
    }
    charge(pixels.size().area() * (1 + object.transforms.size()), object);
    for (const Transform& transform : object.transforms) pixels.apply(transform);
    if (colours.empty()) colours.push_back(colour_for_lack_of_one(object));
    return pixels.painted(colours, tile_);
  }

 private:
  Paint colour_for_lack_of_one(const WrittenObject& object) {
    constexpr Paint kGrey{0x9d9d9d, false};
    const Token& name = object.names.front();
    if (!object.is_canvas && object.original.text.empty())
      remarks_.warn(name.place, quote(name.text) + " has no colour on the line below it");
    return kGrey;
  }

  /// Bounds the work, because a short line can copy or turn a large sprite.
  void charge(std::uint64_t pixels, const WrittenObject& object) {
    constexpr std::uint64_t kMostPixels = 50'000'000;
    work_ += pixels;
    if (work_ <= kMostPixels) return;
    throw InputError(object.names.front().place,
                     fmt::format("with this object the sprites and their transforms are too large, "
                                 "expected at most {} pixels in all",
                                 kMostPixels));
  }

  const std::vector<WrittenObject>& objects_;
  Size tile_;
  Remarks& remarks_;
  std::vector<Pixels> pixels_;
  std::map<std::string, std::size_t> index_of_;
  std::uint64_t work_ = 0;
};

}  // namespace

std::vector<ObjectEntry> read_fork_objects(const Source& source, const Palette& palette,
                                           Remarks& remarks) {
  const Palette colours = with_overrides(palette, source, remarks);
  const std::vector<WrittenObject> objects =
      ForkObjectReader(source, colours, remarks).read(source[Section::objects]);
  SpritePainter painter(objects, written_sprite_size(source), remarks);
  std::vector<ObjectEntry> entries;
  std::set<std::string> defined;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const Token& name = objects[index].names.front();
    if (defined.insert(name.text).second) {
      entries.push_back({objects[index].names, painter.paint(index)});
    } else {
      remarks.error(name.place, "there is already an object " + quote(name.text));
    }
  }
  return entries;
}

}  // namespace gridproof::puzzlescript
