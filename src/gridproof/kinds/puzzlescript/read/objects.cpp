#include <fmt/format.h>

#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/read/scanner.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"

namespace gridproof::puzzlescript {
namespace {

constexpr Paint kWrongColour{0xff00ff, false};

/// An object is a line of names, a line of colours, and then five rows of pixels or none. As in the
/// official engine, each line is read as the part that is expected next, so after a mistake colours
/// can be read as names.
class ObjectReader {
 public:
  ObjectReader(const Palette& palette, Remarks& remarks) : palette_(palette), remarks_(remarks) {}

  std::vector<ObjectEntry> read(const std::vector<Line>& lines) && {
    for (const Line& line : lines) {
      Scanner text(line);
      if (text.at_end()) {
        next_ = Next::names;
      } else if (next_ == Next::colours) {
        read_colours(text);
      } else if (next_ == Next::pixels && (is_in_sprite_ || is_pixel(text.rest()))) {
        read_pixels(text);
      } else {
        read_names(text);
      }
    }
    end_object();
    return std::move(entries_);
  }

 private:
  enum class Next : std::uint8_t { names, colours, pixels };

  static bool is_pixel(std::string_view text) {
    return text.starts_with('.') || (!text.empty() && text[0] >= '0' && text[0] <= '9');
  }

  void read_names(Scanner& text) {
    const Token name = text.take_name();
    if (name.text.empty()) {
      return remarks_.warn(name.place,
                           "this line is ignored, expected an object's name of letters and digits");
    }
    if (text.rest().starts_with(':') && text.rest().size() > 1 && text.rest()[1] != ' ') {
      refuse_dialect({name.text + Scanner(text).take_until(" ").text, name.place}, "the tag in",
                     remarks_);
    }
    if (is_new(name)) {
      end_object();
      objects_.insert(name.text);
      entries_.emplace_back();
      add_name(name);
    }
    read_other_names(text);
  }

  void read_other_names(Scanner& text) {
    while (!text.at_end()) {
      if (const Token name = text.take_until(" "); is_new(name)) add_name(name);
    }
  }

  bool is_new(const Token& name) {
    if (!objects_.contains(name.text)) return true;
    remarks_.error(name.place, "there is already an object " + quote(name.text));
    return false;
  }

  void add_name(const Token& name) {
    entries_.back().names.push_back(name);
    next_ = Next::colours;
    is_in_sprite_ = false;
  }

  /// Colours need no spaces between them.
  bool take_colour(Scanner& text) {
    constexpr std::size_t kLongest = std::string_view("transparent").size();
    for (std::size_t length = std::min(kLongest, text.rest().size()); length > 0; --length) {
      const std::string_view word = text.rest().substr(0, length);
      const auto paint = palette_.paint(word);
      if (!paint || has_opacity(word)) continue;
      colours_.push_back(*paint);
      text.take(length);
      return true;
    }
    return false;
  }

  void read_colours(Scanner& text) {
    while (!text.at_end()) {
      if (take_colour(text)) continue;
      Token junk = text.take_name();
      if (junk.text.empty()) junk = text.take(std::string::npos);
      remarks_.error(junk.place, quote(junk.text) + " is no colour's name or hex code");
    }
    next_ = Next::pixels;
  }

  void read_pixels(Scanner& text) {
    if (is_pixel(text.rest())) rows_.emplace_back();
    is_in_sprite_ = true;
    while (is_pixel(text.rest())) {
      const Token pixel = text.take(1);
      if (std::ssize(rows_.back()) == kSpriteSide) {
        return remarks_.warn(pixel.place,
                             fmt::format("a row of a sprite should have {} pixels", kSpriteSide));
      }
      rows_.back() += pixel.text;
      if (pixel != "." && pixel.text[0] - '0' >= std::ssize(colours_)) {
        remarks_.error(pixel.place,
                       fmt::format("there is no colour {}, as this object has {}, counted from 0",
                                   pixel.text, counted(std::ssize(colours_), "colour")));
      }
      if (std::ssize(rows_) == kSpriteSide && std::ssize(rows_.back()) == kSpriteSide) {
        next_ = Next::names;
        if (!text.at_end())
          remarks_.warn(text.place(), "what follows a sprite is taken for a name of its object");
        return read_other_names(text);
      }
    }
    if (!text.at_end())
      remarks_.error(text.place(), "a pixel should be . or the number of a colour");
  }

  Paint paint_at(Cell cell) const {
    if (rows_.empty()) return colours_.front();
    if (cell.row >= std::ssize(rows_) || cell.col >= std::ssize(rows_[cell.row])) return {};
    const int colour = rows_[cell.row][cell.col] - '0';
    return colour >= 0 && colour < std::ssize(colours_) ? colours_[colour] : Paint();
  }

  void end_object() {
    constexpr std::size_t kMostColours = 10;
    if (entries_.empty()) return;
    const Token& name = entries_.back().names.front();
    if (colours_.empty()) {
      remarks_.error(name.place, quote(name.text) + " has no colour on the line below it");
      colours_.push_back(kWrongColour);
    }
    if (colours_.size() > kMostColours)
      remarks_.error(name.place, "a sprite can use only ten colours");
    const auto is_whole = [&](const std::string& row) { return std::ssize(row) == kSpriteSide; };
    if (!rows_.empty() &&
        (std::ssize(rows_) != kSpriteSide || !std::ranges::all_of(rows_, is_whole))) {
      remarks_.warn(name.place, fmt::format("this object's sprite should have {} rows of {} pixels",
                                            kSpriteSide, kSpriteSide));
    }
    Grid<Paint>& sprite = entries_.back().sprite;
    for_each_cell(sprite.size(), [&](Cell cell) { sprite[cell] = paint_at(cell); });
    colours_.clear();
    rows_.clear();
  }

  const Palette& palette_;
  Remarks& remarks_;
  std::vector<ObjectEntry> entries_;
  std::set<std::string> objects_;
  Next next_ = Next::names;
  bool is_in_sprite_ = false;
  // These belong to the object that is being read.
  std::vector<Paint> colours_;
  std::vector<std::string> rows_;
};

}  // namespace

std::vector<ObjectEntry> read_objects(const Source& source, const Palette& palette,
                                      Remarks& remarks) {
  if (source.dialect().is_fork) return read_fork_objects(source, palette, remarks);
  return ObjectReader(palette, remarks).read(source[Section::objects]);
}

}  // namespace gridproof::puzzlescript
