#include "gridproof/formats/toml.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/toml_library.hpp"
#include "gridproof/model/level_request.hpp"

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

/// The length of the comment or string that `text` starts with, or 0. A string that is left open
/// runs to the end.
std::size_t comment_or_string_length(std::string_view text) {
  if (text.front() == '#') return std::min(text.find('\n'), text.size());
  const char quote = text.front();
  if (quote != '"' && quote != '\'') return 0;
  const std::string_view quotes = text.substr(0, text.starts_with(std::string(3, quote)) ? 3 : 1);
  for (std::size_t at = quotes.size(); at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (text[at] == quote && text.substr(at).starts_with(quotes)) {
      // In """a"""", the first of the four quotes belongs to the string.
      return quotes.size() == 1 ? at + 1 : std::min(text.find_first_not_of(quote, at), text.size());
    }
  }
  return text.size();
}

/// Prepares a document for toml++, leaving comments and strings as they are. It replaces no-break
/// spaces, which text from a web page has and TOML forbids. It also limits dotted keys, because
/// toml++ up to version 3.4 recurses once for each part, with no limit.
std::string prepared(std::string_view text) {
  constexpr int kMostDots = 2000;
  int dots = 0;
  int dots_on_line = 0;
  std::string document;
  document.reserve(text.size());
  while (!text.empty()) {
    const Character next = first_character(text);
    // Dots count only before `=` or `]`, so that toml++ can report a board that lost its quotes.
    if (next.code == '\n') dots_on_line = 0;
    if (next.code == '.') ++dots_on_line;
    if (next.code == '=' || next.code == ']') dots += std::exchange(dots_on_line, 0);
    if (dots > kMostDots) {
      throw InputError({1 + std::ranges::count(document, '\n'), 1},
                       "there are too many dots in keys, expected plain keys");
    }
    const std::size_t length = std::max(comment_or_string_length(text), next.bytes);
    document += next.code != '\t' && is_blank(next.code) ? " " : text.substr(0, length);
    text.remove_prefix(length);
  }
  return document;
}

}  // namespace

Setting parse_toml(std::string_view text) {
  try {
    toml::table table = toml::parse(prepared(text));
    return to_setting(table, "", {});
  } catch (const toml::parse_error& error) {
    // toml++ reports a line end within a string as a control character.
    const bool may_be_open = error.description().find("unescaped control") != std::string::npos;
    throw InputError(place_of(error.source().begin),
                     "this is not valid TOML: " + printable(error.description()) +
                         (may_be_open ? " (is a closing quote missing?)" : ""));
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

// This member is defined here because the model knows no TOML.
std::optional<Setting> LevelRequest::setting(std::string_view option) const {
  const auto given = options.find(option);
  if (given == options.end()) return std::nullopt;
  std::string value = given->second;
  if (!value.starts_with('[') && !parse_int(value)) {
    std::vector<std::string> words;
    for (const std::string_view word : split(given->second, ','))
      words.push_back(toml_string(trim(word)));
    value = words.size() == 1 ? words.front() : fmt::format("[{}]", fmt::join(words, ", "));
  }
  return parse_toml(fmt::format("{} = {}", option, value)).require(option);
}

}  // namespace gridproof
