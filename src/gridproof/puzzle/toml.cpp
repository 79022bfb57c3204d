#include "gridproof/puzzle/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/puzzle/toml_library.hpp"

namespace gridproof {
namespace {

Place place_of(const toml::source_position& position) {
  return {std::max<std::int64_t>(position.line, 1), std::max(static_cast<int>(position.column), 1)};
}

/// A multi-line string drops a line end right after its quotes, so count from its last line.
Place start_of_text(const toml::source_region& source, std::string_view text) {
  const Place quotes = place_of(source.begin);
  if (source.end.line == source.begin.line) return {quotes.line, quotes.column + 1};
  const std::int64_t line = std::int64_t{source.end.line} - std::ranges::count(text, '\n');
  return line > quotes.line ? Place{quotes.line + 1, 1} : Place{quotes.line, quotes.column + 3};
}

Setting to_setting(toml::node& node, std::string_view key, Place key_place) {
  Setting setting;
  setting.key = key;
  setting.key_place = key_place;
  setting.place = place_of(node.source().begin);
  setting.end = place_of(node.source().end);
  if (auto* const integer = node.as_integer()) {
    setting.type = Setting::Type::integer;
    setting.number = integer->get();
  } else if (auto* const boolean = node.as_boolean()) {
    setting.type = Setting::Type::boolean;
    setting.number = boolean->get() ? 1 : 0;
  } else if (auto* const string = node.as_string()) {
    setting.type = Setting::Type::text;
    setting.text = std::move(string->get());
    setting.text_place = start_of_text(node.source(), setting.text);
  } else if (auto* const array = node.as_array()) {
    setting.type = Setting::Type::list;
    for (toml::node& item : *array) setting.items.push_back(to_setting(item, key, key_place));
  } else if (auto* const table = node.as_table()) {
    setting.type = Setting::Type::table;
    for (auto&& [name, value] : *table) {
      setting.items.push_back(to_setting(value, name.str(), place_of(name.source().begin)));
    }
    std::ranges::sort(setting.items, {}, [](const Setting& item) {
      return std::pair(item.key_place.line, item.key_place.column);
    });
  }
  return setting;
}

/// The library recurses once for each part of a dotted key, with no limit of its own. Level files
/// need no such keys, so the dots that could be in one are counted over the whole file.
void refuse_deep_keys(std::string_view text) {
  constexpr int kMostDots = 2000;
  std::int64_t dots = 0;
  std::int64_t line = 1;
  for_each_line(text, [&](std::string_view content) {
    content = trim(content);
    // A table's header, or a line with an equals sign. Its keys end before the last one.
    const std::size_t keys_end = content.starts_with('[') ? content.size() : content.rfind('=');
    if (keys_end != std::string_view::npos) {
      dots += std::ranges::count(content.substr(0, keys_end), '.');
    }
    if (dots > kMostDots)
      throw InputError({line, 1}, "there are too many dots in keys, expected plain keys");
    ++line;
  });
}

/// TOML knows only UTF-8, spaces and tabs, but people also save Latin-1 and no-break spaces.
std::string tidied(std::string_view text) {
  std::string tidy;
  for_each_character(text, [&](Character c, std::size_t) {
    append_utf8(tidy, c.code != '\t' && is_blank(c.code) ? U' ' : c.code);
  });
  return tidy;
}

Setting parse_strictly(std::string_view text) {
  try {
    toml::table table = toml::parse(text);
    return to_setting(table, "", {});
  } catch (const toml::parse_error& error) {
    // To the library, the end of a line is just a control character.
    const bool may_be_open = error.description().find("unescaped control") != std::string::npos;
    throw InputError(place_of(error.source().begin),
                     "this is not valid TOML: " + printable(error.description()) +
                         (may_be_open ? " (is a closing quote missing?)" : ""));
  }
}

}  // namespace

Setting parse_toml(std::string_view text) {
  refuse_deep_keys(text);
  // As it stands first, so that a no-break space inside a name is kept.
  try {
    return parse_strictly(text);
  } catch (const InputError&) {
    const std::string tidy = tidied(text);
    if (tidy == text) throw;
    return parse_strictly(tidy);
  }
}

std::string toml_string(std::string_view text) {
  std::string literal = "\"";
  for_each_character(text, [&](Character c, std::size_t) {
    if (c.code == '"' || c.code == '\\') literal += '\\';
    if (acts_on_display(c.code)) {
      literal += fmt::format("\\u{:04X}", static_cast<std::uint32_t>(c.code));
    } else {
      append_utf8(literal, c.code);
    }
  });
  return literal + '"';
}

}  // namespace gridproof
