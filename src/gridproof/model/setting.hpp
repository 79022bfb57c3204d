#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/grid.hpp"
#include "gridproof/base/input_error.hpp"

namespace gridproof {

using Keys = std::span<const std::string_view>;

/// A value from a level file, with its place there. Each `as_...` checks it, and throws an
/// `InputError` that names the place, the key and what was expected.
struct Setting {
  enum class Type : std::uint8_t { integer, boolean, text, list, table, other };

  Type type = Type::other;
  std::string key;  ///< an item of a list has the list's key
  Place key_place;
  Place place;
  std::int64_t number = 0;
  std::string text;
  Place text_place;            ///< of the text's first character
  std::vector<Setting> items;  ///< of a list or a table, in the file's order
  Place end;                   ///< just past the value

  int as_integer(int min, int max) const;
  bool as_boolean() const;
  const std::string& as_text() const;
  Heading as_heading() const;
  const std::vector<Setting>& as_list() const;

  /// Reads `[row, column]`, where the first of each is numbered `origin`.
  Cell as_cell(Size size, int origin) const;

  /// Checks that this is a table with none but these keys.
  const Setting& as_table(Keys keys) const;

  /// Null if this table has no such key.
  const Setting* find(std::string_view wanted) const;
  const Setting& require(std::string_view wanted) const;

  bool is_word(std::string_view word) const;

  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void unexpected(std::string_view expected) const;
};

/// A level's table. A key that it lacks is looked up at the top of its file.
class LevelSettings {
 public:
  LevelSettings(const Setting& level, const Setting& shared) : level_(level), shared_(shared) {}

  const Setting* find(std::string_view key) const {
    const Setting* const own = level_.find(key);
    return own != nullptr ? own : shared_.find(key);
  }
  const Setting& require(std::string_view key) const {
    const Setting* const found = find(key);
    return found != nullptr ? *found : level_.require(key);
  }
  int integer_or(std::string_view key, int fallback, int min, int max) const {
    const Setting* const found = find(key);
    return found != nullptr ? found->as_integer(min, max) : fallback;
  }

  [[noreturn]] void fail(const std::string& message) const { level_.fail(message); }

 private:
  const Setting& level_;
  const Setting& shared_;
};

/// Returns ` (did you mean "period"?)` if `word` looks like a typo for one of `known`.
std::string suggestion(std::string_view word, Keys known);

}  // namespace gridproof
