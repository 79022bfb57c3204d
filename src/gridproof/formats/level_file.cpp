#include "gridproof/formats/level_file.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/toml.hpp"

namespace gridproof {
namespace {

constexpr int kLongestLevelName = 1000;

std::vector<std::string_view> joined(std::vector<std::string_view> keys, Keys more) {
  keys.insert(keys.end(), more.begin(), more.end());
  return keys;
}

/// A missing key is often a misspelt one.
const Setting& require_at_top(const Setting& file, std::string_view key, std::string_view example) {
  if (const Setting* const found = file.find(key)) return *found;
  for (const Setting& item : file.items) {
    const std::string hint = suggestion(item.key, {&key, 1});
    if (hint.empty() || item.key == "format" || item.key == "kind" || item.key == "level") continue;
    throw InputError(item.key_place,
                     fmt::format("unknown key {}{}, expected {}", quote(item.key), hint, example));
  }
  file.fail(fmt::format("the file has no {}, expected {}", quote(key), example));
}

void check_format(const Setting& file) {
  const Setting& format = require_at_top(file, "format", "format = 1 on its first line");
  if (format.type == Setting::Type::integer && format.number > kLevelFileFormat) {
    format.fail(fmt::format("format {} needs a newer gridproof, expected {}", format.number,
                            kLevelFileFormat));
  }
  if (format.type == Setting::Type::text) format.unexpected("1, with no quotes");
  if (format.type != Setting::Type::integer || format.number < 1) format.unexpected("1");
}

const Kind& kind_of(const Setting& file, Kinds kinds) {
  const Setting& setting = require_at_top(file, "kind", R"(a line such as kind = "abbott")");
  std::vector<std::string_view> names;
  for (const Kind* kind : kinds) {
    if (setting.is_word(kind->name)) return *kind;
    names.push_back(kind->name);
  }
  setting.fail(fmt::format("unknown kind {}{}, expected {}", quote(setting.as_text()),
                           suggestion(setting.text, names),
                           listed({names.begin(), names.end()}, "or")));
}

std::string name_of(const Setting& level) {
  const Setting* const name = level.find("name");
  if (name == nullptr) return {};
  if (name->type == Setting::Type::integer) return std::to_string(name->number);
  if (count_characters(name->as_text()) > kLongestLevelName) {
    name->unexpected(fmt::format("at most {} characters", kLongestLevelName));
  }
  return name->text;
}

}  // namespace

bool resembles_level_file(std::string_view text) {
  bool found = false;
  for_each_line(text, [&](std::string_view line) {
    if (found) return;
    const std::string_view key = trim(line.substr(0, line.find('=')));
    const bool is_assignment = line.find('=') != std::string_view::npos;
    found = is_assignment ? same_word(key, "format") || same_word(key, "kind")
                          : key.starts_with("[[level");
  });
  return found;
}

void read_level_file(std::string_view text, Kinds kinds, Pack& pack) {
  const Setting file = parse_toml(text);
  check_format(file);
  if (pack.kind == nullptr) pack.kind = &kind_of(file, kinds);
  if (pack.kind->table_format == nullptr) {
    file.fail(fmt::format("a level file cannot hold {}, expected its own format", pack.kind->name));
  }
  const TableFormat& format = *pack.kind->table_format;
  const auto own_keys = joined({"name"}, format.level_keys);
  const auto level_keys = joined(own_keys, format.rule_keys);
  for (const Setting& item : file.items) {
    if (std::ranges::find(own_keys, item.key) == own_keys.end()) continue;
    throw InputError(item.key_place, fmt::format("{} belongs to one level, expected a line "
                                                 "[[level]] above it",
                                                 quote(item.key)));
  }
  file.as_table(joined({"format", "kind", "level"}, format.rule_keys));

  const Setting* const levels = file.find("level");
  if (levels == nullptr) file.fail("the file holds no level, expected a line [[level]]");
  if (levels->type != Setting::Type::list) levels->unexpected("[[level]], in double brackets");
  for (const Setting& level : levels->items) {
    level.as_table(level_keys);
    pack.levels.push_back(format.read(name_of(level), LevelSettings(level, file)));
    pack.first_lines.push_back(level.place.line);
  }
}

void write_level_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out) {
  out << "format = " << kLevelFileFormat << "\nkind = " << toml_string(kind.name) << '\n';
  for (const Level* level : levels) write_level_table(*level, level->name(), out);
}

void write_level_table(const Level& level, std::string_view name, TextWriter& out) {
  out << "\n[[level]]\n";
  if (!name.empty()) out << "name = " << toml_string(name) << '\n';
  level.writable().write_table(out);
}

std::string as_level_file(const Kind& kind, std::span<const Level* const> levels) {
  return written_by([&](TextWriter& out) { write_level_file(kind, levels, out); });
}

}  // namespace gridproof
