#include "gridproof/kinds/puzzlescript/look.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace gridproof::puzzlescript {
namespace {

bool is_visible(const Object& object) {
  return !std::ranges::all_of(object.sprite.cells(), &Paint::is_clear);
}

/// Returns the terminal colour that is nearest to a sprite's most common colour.
Tint tint_of(const Object& object) {
  std::map<Rgb, int> counts;
  for (const Paint paint : object.sprite.cells()) counts[paint.colour] += paint.is_clear ? 0 : 1;
  const Rgb colour =
      std::ranges::max_element(counts, {}, &std::pair<const Rgb, int>::second)->first;
  const std::array<Rgb, 3> parts{colour >> 16, colour >> 8 & 0xff, colour & 0xff};
  const auto [least, most] = std::ranges::minmax(parts);
  if (most - least < 40) return Tint::plain;
  unsigned strong = 0;
  for (const Rgb part : parts) strong = strong << 1 | (2 * part > least + most ? 1 : 0);
  using enum Tint;
  return std::array{plain, blue, green, cyan, red, magenta, yellow, plain}[strong];
}

bool is_plain_letter(const std::string& text) {
  return text.size() == 1 && text[0] > ' ' && text[0] <= '~';
}

}  // namespace

Shapes shapes_of(const Object& object) {
  // Boxes overlap a little, or the background would show between them.
  constexpr double kOverlap = 0.02;
  const auto corner = [](int row, int col) {
    return Point{double(col) / kSpriteSide - 0.5, double(row) / kSpriteSide - 0.5};
  };
  Shapes shapes;
  for (int row = 0, end_row = 0; row < kSpriteSide; row = end_row) {
    const auto pixels = object.sprite.row(row);
    while (end_row < kSpriteSide && std::ranges::equal(pixels, object.sprite.row(end_row)))
      ++end_row;
    for (int col = 0, end = 0; col < kSpriteSide; col = end) {
      while (end < kSpriteSide && pixels[end] == pixels[col]) ++end;
      if (pixels[col].is_clear) continue;
      shapes.push_back(Shape::box(
          corner(row, col), corner(end_row, end) + Point{kOverlap, kOverlap}, pixels[col].colour));
    }
  }
  return shapes;
}

Glyph Lettering::glyph_for(const Features& objects) {
  Features shown;
  std::ranges::copy_if(objects, std::back_inserter(shown),
                       [&](Feature object) { return is_visible(game_.objects[object]); });
  // One character cannot show both a player and what covers it.
  const auto player = std::ranges::find_first_of(shown, game_.player.objects);
  if (player != shown.end()) shown.erase(player + 1, shown.end());
  if (shown.empty()) return {{}, " "};
  const bool is_background = game_.layer_of(shown.back()) == game_.background_layer;
  return {
      {}, {letter_for(shown)}, is_background ? Tint::faint : tint_of(game_.objects[shown.back()])};
}

std::vector<Glyph> Lettering::glyphs_for(const Features& objects) {
  std::vector<Glyph> glyphs{glyph_for(objects)};
  const auto meaning = used_.find(glyphs.front().text.front());
  if (meaning == used_.end()) return glyphs;
  // Only what a map can place is shown, or every shadow and shading would be.
  Features hidden;
  std::ranges::copy_if(objects, std::back_inserter(hidden), [&](Feature object) {
    const auto is_placed = [&](const Symbol& symbol) {
      return std::ranges::binary_search(symbol.objects, object);
    };
    return game_.layer_of(object) != game_.background_layer && is_visible(game_.objects[object]) &&
           !std::ranges::binary_search(meaning->second, object) &&
           std::ranges::any_of(game_.symbols, is_placed);
  });
  if (!hidden.empty())
    glyphs.emplace_back(Cell{0, 1}, std::string{letter_for(hidden)},
                        tint_of(game_.objects[hidden.back()]));
  return glyphs;
}

/// Chooses the legend's symbol that covers the most of the cell's objects, from the top down. If
/// none will do, the top object gets an unused capital letter.
char Lettering::letter_for(const Features& objects) {
  const auto is_background = [&](Feature object) {
    return game_.layer_of(object) == game_.background_layer;
  };
  const auto is_present_or_unseen = [&](Feature object) {
    return std::ranges::binary_search(objects, object) || !is_visible(game_.objects[object]) ||
           (is_background(object) && !is_background(objects.back()));
  };
  const auto score = [&](const Symbol& symbol) {
    Features from_top;
    std::ranges::set_intersection(symbol.objects, objects, std::back_inserter(from_top));
    std::ranges::reverse(from_top);
    return std::pair(from_top, -std::ssize(symbol.objects));
  };
  const Symbol* best = nullptr;
  for (const Symbol& symbol : game_.symbols) {
    if (is_plain_letter(symbol.text) && std::ranges::all_of(symbol.objects, is_present_or_unseen) &&
        !score(symbol).first.empty() && (best == nullptr || score(symbol) > score(*best)))
      best = &symbol;
  }
  // An overlay on a wall or a crate, such as its shading, should not replace that object's symbol.
  if (best != nullptr &&
      (!std::ranges::all_of(best->objects, is_background) || is_background(objects.back()))) {
    used_[best->text[0]] = best->objects;
    return best->text[0];
  }

  const Features top{objects.back()};
  std::string candidates = game_.objects[top[0]].name + "abcdefghijklmnopqrstuvwxyz";
  std::erase_if(candidates, [](char c) { return c < 'a' || c > 'z'; });
  for (const char letter : candidates) {
    const auto capital = static_cast<char>(letter - 'a' + 'A');
    if (std::ranges::count(game_.symbols, std::string{capital}, &Symbol::text) > 0) continue;
    const auto [entry, is_new] = used_.try_emplace(capital, top);
    if (entry->second == top) return entry->first;
  }
  return '?';
}

std::string Lettering::key() const {
  std::vector<std::string> entries;
  for (const auto& [letter, objects] : used_) {
    std::vector<std::string> names;
    for (const Feature object : objects) {
      if (objects.size() == 1 || game_.layer_of(object) != game_.background_layer)
        names.push_back(game_.objects[object].name);
    }
    entries.push_back(fmt::format("{}={}", letter, fmt::join(names, "+")));
  }
  return fmt::format("{}", fmt::join(entries, " "));
}

}  // namespace gridproof::puzzlescript
