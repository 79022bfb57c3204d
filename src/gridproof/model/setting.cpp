#include "gridproof/model/setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < a.size(); ++i) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t replace = diagonal + (same_word(a.substr(i, 1), b.substr(j, 1)) ? 0 : 1);
      diagonal = std::exchange(row[j + 1], std::min({replace, row[j] + 1, row[j + 1] + 1}));
    }
  }
  return row.back();
}

std::string describe(const Setting& setting) {
  switch (setting.type) {
    case Setting::Type::integer: return std::to_string(setting.number);
    case Setting::Type::boolean: return setting.number != 0 ? "true" : "false";
    case Setting::Type::text: return quote(setting.text);
    case Setting::Type::list: return "list of " + counted(std::ssize(setting.items), "item");
    case Setting::Type::table: return "table";
    case Setting::Type::other: break;
  }
  return "fraction or date";
}

}  // namespace

std::string suggestion(std::string_view word, Keys known) {
  if (known.empty()) return {};
  const auto distance = [&](std::string_view key) { return edit_distance(word, key); };
  const std::string_view nearest = std::ranges::min(known, {}, distance);
  const bool is_close = 3 * distance(nearest) <= 2 * std::max(word.size(), nearest.size());
  return is_close ? fmt::format(" (did you mean {}?)", quote(nearest)) : "";
}

int Setting::as_integer(int min, int max) const {
  if (type != Type::integer || number < min || number > max) {
    unexpected(fmt::format("a whole number from {} to {}", min, max));
  }
  return static_cast<int>(number);
}

bool Setting::as_boolean() const {
  if (type != Type::boolean) unexpected("true or false");
  return number != 0;
}

const std::string& Setting::as_text() const {
  if (type != Type::text) unexpected("text in quotes");
  return text;
}

Heading Setting::as_heading() const {
  const auto heading = parse_heading(trim(text));
  if (!heading) unexpected(R"("N", "E", "S" or "W")");
  return *heading;
}

const std::vector<Setting>& Setting::as_list() const {
  if (type != Type::list) unexpected("a list in square brackets");
  return items;
}

Cell Setting::as_cell(Size size, int origin) const {
  if (type != Type::list || items.size() != 2) unexpected("[row, column]");
  return {items[0].as_integer(origin, origin + size.rows - 1) - origin,
          items[1].as_integer(origin, origin + size.cols - 1) - origin};
}

const Setting& Setting::as_table(Keys keys) const {
  if (type != Type::table) unexpected("a table of keys and values");
  for (const Setting& item : items) {
    if (std::ranges::find(keys, item.key) != keys.end()) continue;
    throw InputError(item.key_place, fmt::format("unknown key {}{}, expected {}", quote(item.key),
                                                 suggestion(item.key, keys),
                                                 listed({keys.begin(), keys.end()}, "or")));
  }
  return *this;
}

const Setting* Setting::find(std::string_view wanted) const {
  const auto found = std::ranges::find(items, wanted, &Setting::key);
  return found == items.end() ? nullptr : &*found;
}

const Setting& Setting::require(std::string_view wanted) const {
  const Setting* const found = find(wanted);
  if (found == nullptr) fail(fmt::format("a key is missing, expected {} here", quote(wanted)));
  return *found;
}

bool Setting::is_word(std::string_view word) const {
  return type == Type::text && same_word(trim(text), word);
}

void Setting::fail(const std::string& message) const { throw InputError(place, message); }

void Setting::unexpected(std::string_view expected) const {
  fail(fmt::format("unexpected {} for {}, expected {}", describe(*this), quote(key), expected));
}

}  // namespace gridproof
