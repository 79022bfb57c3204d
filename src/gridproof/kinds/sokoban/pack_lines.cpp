#include "gridproof/kinds/sokoban/pack_lines.hpp"

#include <span>

#include "gridproof/base/encoding.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::sokoban {
namespace {

using Role = PackLine::Role;

constexpr int kMostTypos = 2;  // in a row

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

/// How many characters cannot be in a row.
int count_foreign(std::string_view text) {
  constexpr std::string_view kInRows = "# .$*@+-_pPbB0123456789()|";
  int count = 0;
  for_each_character(text, [&](Character character, std::size_t) {
    const bool belongs = character.code < 0x80
                             ? has_any(kInRows, std::string(1, static_cast<char>(character.code)))
                             : is_blank(character.code);
    count += belongs ? 0 : 1;
  });
  return count;
}

/// A title such as "#12" has only such characters too, but no run ends in its count.
bool is_walled_row(std::string_view text) {
  return has_any(text, "#") && !has_any(text.substr(text.size() - 1), "0123456789") &&
         count_foreign(text) == 0;
}

/// Whether a line with no wall is a row of floor or decoration. "2." is a title, not two goals.
bool is_open_row(std::string_view text, std::string_view needed) {
  return count_foreign(text) == 0 && !has_any(text, "pPbB#") && has_any(text, needed) &&
         (!has_any(text, "0123456789") || has_any(text.substr(text.size() - 1), "*-_|"));
}

/// Whether a line between two rows is a row too, if only one with a mistake.
bool may_be_inner_row(std::string_view text) {
  if (text.starts_with(';')) return false;
  return (text.starts_with('#') && has_any(text.substr(1), "#")) || text.ends_with('#') ||
         is_open_row(text, "-_.$*@+");
}

/// The same for a line above or below a board, where a title is more likely.
bool may_be_outer_row(std::string_view text) {
  return text.starts_with('#') && text.ends_with('#') ? count_foreign(text) <= kMostTypos
                                                      : is_open_row(text, ".$*");
}

bool is_floor_only(std::string_view text) {
  return text.find_first_not_of("-_ ") == std::string_view::npos;
}

/// A banner or a comment that is made of `#` is no board. An empty room is one, with a mistake.
bool is_board(std::span<const PackLine> lines) {
  constexpr std::size_t kSmallestSide = 3;
  const auto is_plain_row = [](const PackLine& line) {
    return is_walled_row(trim(line.text)) && trim(line.text).size() >= kSmallestSide;
  };
  const auto has_rows = [](const PackLine& line) { return has_any(line.text, "|"); };
  return std::ranges::any_of(lines, shows_a_piece) ||
         (std::ranges::all_of(lines, is_plain_row) &&
          (lines.size() >= kSmallestSide || has_rows(lines.front())));
}

/// A `Comment:` with text after it may be just that one line, so it never hides a board.
void mark_comments(std::span<PackLine> lines) {
  const std::size_t none = lines.size();
  std::size_t opening = none;
  bool may_be_one_line = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    PackLine& line = lines[index];
    if (trim(line.text).starts_with("::")) line.role = Role::comment;
    if (const auto text = line.value_of("Comment")) {
      opening = index;
      may_be_one_line = !text->empty();
    } else if (may_be_one_line && shows_a_piece(line)) {
      opening = none;
    }
    if (opening == none || !(line.value_of("Comment-End") || line.value_of("Comment_End")))
      continue;
    for (PackLine& inner : lines.subspan(opening, index + 1 - opening)) inner.role = Role::comment;
    opening = none;
  }
}

/// Boards may follow each other with only a line of dashes between them, or each on one line. They
/// are told apart where there is a player on either side.
void mark_rows(std::span<PackLine> rows) {
  const auto has_player = [](const PackLine& row) { return has_any(row.text, "@+pP"); };
  auto players_after = std::ranges::count_if(rows, has_player);
  bool has_had_player = false;
  bool is_first = true;
  for (PackLine& row : rows) {
    players_after -= has_player(row) ? 1 : 0;
    if (is_floor_only(row.text) && (is_first || (has_had_player && players_after > 0))) {
      row.role = Role::blank;
      is_first = true;
      continue;
    }
    row.role = Role::row;
    row.starts_board = is_first;
    has_had_player = (has_had_player && !is_first) || has_player(row);
    is_first = has_player(row) && players_after > 0 && has_any(row.text, "|");
  }
}

void mark_boards(std::span<PackLine> lines) {
  const auto is = [&](std::size_t index, bool (*test)(std::string_view)) {
    return index < lines.size() && lines[index].role == Role::text && test(trim(lines[index].text));
  };
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (!is(index, is_walled_row)) continue;
    std::size_t first = index;
    std::size_t last = index;
    for (std::size_t next = index + 1; is(next, is_walled_row) || is(next, may_be_inner_row);
         ++next) {
      if (is(next, is_walled_row)) last = next;
    }
    while (first > 0 && is(first - 1, may_be_outer_row)) --first;
    while (is(last + 1, may_be_outer_row)) ++last;
    const std::span<PackLine> rows = lines.subspan(first, last + 1 - first);
    if (is_board(rows)) mark_rows(rows);
    index = last;
  }
}

}  // namespace

std::string_view PackLine::words() const {
  const std::string_view line = trim(text);
  return trim(line.substr(std::min(line.find_first_not_of(';'), line.size())));
}

std::optional<std::string_view> PackLine::value_of(std::string_view key) const {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos ||
      !same_word(PackLine{text.substr(0, colon), {}}.words(), key))
    return std::nullopt;
  return trim(text.substr(colon + 1));
}

bool shows_a_piece(const PackLine& line) {
  const std::size_t first = line.text.find('#');
  if (first == std::string_view::npos) return false;
  const std::string_view walled = line.text.substr(first, line.text.rfind('#') - first);
  return (has_any(walled, "@+$") && count_foreign(walled) <= kMostTypos) ||
         ((has_any(line.text, "@+$") || has_any(walled, "pPb")) && is_walled_row(trim(line.text)));
}

bool looks_like_moves(std::string_view text) {
  return has_any(text, "lurdLURD") &&
         text.find_first_not_of("lurdLURD0123456789() \t*[]{}") == std::string_view::npos;
}

std::vector<PackLine> classify_lines(std::string_view text) {
  if (text.starts_with("\ufeff")) text.remove_prefix(std::string_view("\ufeff").size());
  if (text.ends_with(kDosEndOfFile)) text.remove_suffix(1);
  std::vector<PackLine> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view ending = text.substr(end, text.substr(end).starts_with("\r\n") ? 2 : 1);
    PackLine& line = lines.emplace_back(PackLine{text.substr(0, end), ending});
    if (line.words().empty()) line.role = Role::blank;
    text.remove_prefix(end + ending.size());
  }
  mark_comments(lines);
  mark_boards(lines);
  for (PackLine& line : lines) {
    if (line.role == Role::text && looks_like_moves(trim(line.text))) line.role = Role::moves;
  }
  return lines;
}

}  // namespace gridproof::sokoban
