#include "gridproof/formats/arrangement.hpp"

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"

namespace gridproof {
namespace {

bool has_one_line_each(const Pack& pack) {
  return pack.kind->pack_format != nullptr && pack.kind->pack_format->renumbered != nullptr;
}

/// A text, cut into the blocks of lines that hold its levels, and what lies between them.
class LevelBlocks {
 public:
  /// In a pack, a level's title may stand above its board, or below it.
  LevelBlocks(std::string_view text, const Pack& pack, bool is_level_file, bool has_titles_above)
      : lines_(split(text, '\n')), comment_mark_(is_level_file ? '#' : ';') {
    if (lines_.back().empty()) lines_.pop_back();
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
      const Level& level = *pack.levels[index];
      const auto floor = static_cast<std::size_t>(index > 0 ? pack.first_lines[index - 1] : 0);
      auto first = static_cast<std::size_t>(pack.first_lines[index] - 1);
      const Embedded* const map = level.abilities().embedded;
      if (has_titles_above) first = title_line(level.name(), floor, first);
      first = top_of_comments(floor, first, [&](std::string_view line) {
        // What stands above a pack's first title is about the whole pack.
        if (map == nullptr) return line.starts_with(comment_mark_) && (is_level_file || index > 0);
        return line.starts_with("//") ||
               (line.starts_with('(') && line.find(')') == line.size() - 1);
      });
      if (index > 0) end_last_block_at(first);
      std::size_t end = has_one_line_each(pack) && !is_level_file ? first + 1 : lines_.size();
      if (map != nullptr) end = static_cast<std::size_t>(map->last_line());
      blocks_.push_back({first, end});
    }
    end_last_block_at(lines_.size());
  }

  std::string block(std::size_t index) const {
    return joined(blocks_[index].first, blocks_[index].end);
  }

  /// What lies between two blocks keeps its place. Only a blank line goes when a block does.
  std::string rearranged(Arrangement wanted, const std::string& new_block,
                         std::string_view separator) const {
    std::string text = joined(0, blocks_.front().first);
    std::size_t gaps = 0;  // how many of the original ones have been written
    const auto write_gaps_until = [&](std::size_t count, bool needs_separator) {
      const std::size_t start = text.size();
      for (const std::size_t first = gaps; gaps < count; ++gaps) {
        const std::string gap = gap_after(gaps);
        const bool is_blank = gap.find_first_not_of(" \t\n") == std::string::npos;
        if (!is_blank || (needs_separator && gaps == first)) text += gap;
      }
      if (needs_separator && text.size() == start) text += separator;
    };
    std::vector<std::size_t> slots;  // the original places that are filled, in order
    for (const std::optional<std::size_t> index : wanted)
      slots.push_back(index.value_or(slots.empty() ? 0 : slots.back()));
    std::ranges::sort(slots);
    for (std::size_t place = 0; const std::optional<std::size_t> index : wanted) {
      write_gaps_until(slots[place], place > 0);
      ++place;
      text += index ? block(*index) : new_block;
    }
    write_gaps_until(blocks_.size() - 1, false);
    return text + gap_after(blocks_.size() - 1);
  }

 private:
  struct Block {
    std::size_t first;
    std::size_t end;
  };

  std::string joined(std::size_t first, std::size_t end) const {
    std::string text;
    for (std::size_t at = first; at < end; ++at) (text += lines_[at]) += '\n';
    return text;
  }

  std::string gap_after(std::size_t index) const {
    return joined(blocks_[index].end,
                  index + 1 < blocks_.size() ? blocks_[index + 1].first : lines_.size());
  }

  /// The nearest line above that is not blank, if it has the name, and otherwise `first`.
  std::size_t title_line(std::string_view name, std::size_t floor, std::size_t first) const {
    std::size_t above = first;
    while (above > floor && trim(lines_[above - 1]).empty()) --above;
    const bool is_title =
        above > floor && !name.empty() && lines_[above - 1].find(name) != std::string_view::npos;
    return is_title ? above - 1 : first;
  }

  /// Comments that start the file are about all of it.
  std::size_t top_of_comments(std::size_t floor, std::size_t first, auto is_comment) const {
    std::size_t top = first;
    while (top > floor && is_comment(trim(lines_[top - 1]))) --top;
    return top > 0 ? top : first;
  }

  void end_last_block_at(std::size_t limit) {
    std::size_t& end = blocks_.back().end;
    end = std::min(end, limit);
    // Comments that stand apart below a level are about something else, such as the next chapter.
    for (std::size_t at = end; at > blocks_.back().first + 1; --at) {
      const std::string_view line = trim(lines_[at - 1]);
      if (line.empty()) end = at - 1;
      if (!line.empty() && !line.starts_with(comment_mark_)) break;
    }
  }

  std::vector<std::string_view> lines_;
  char comment_mark_;
  std::vector<Block> blocks_;
};

/// A game's levels may be named by its messages, so their names are not compared. Keys at the top
/// of a level file may add to a new level.
bool holds_arrangement(std::string_view text, const Pack& pack, Arrangement wanted) {
  const Pack again = read_pack(text, *pack.kind);
  return !again.error &&
         std::ranges::equal(again.levels, wanted, [&](const auto& read, auto index) {
           if (!index) return true;
           const Level& meant = *pack.levels[*index];
           if (meant.abilities().embedded != nullptr)
             return read->outline().board == meant.outline().board;
           // The text at the top of a pack counts among the notes of whichever level is first.
           return read->name() == meant.name() &&
                  table_without(*read, "notes") == table_without(meant, "notes");
         });
}

Revision rearranged_game(std::string_view text, const Pack& pack, Arrangement wanted) {
  // A new map is modelled on the one before it.
  const auto added = std::ranges::find_if(wanted, [](auto index) { return !index; });
  const std::size_t model = added != wanted.begin() ? added[-1].value_or(0) : 0;
  const std::string empty = pack.levels[model]->abilities().embedded->empty_map(text);
  std::string result = LevelBlocks(text, pack, false, false).rearranged(wanted, empty, "\n");
  if (!holds_arrangement(result, pack, wanted))
    throw Unsupported("these levels cannot be moved in this game's source");
  return {std::move(result)};
}

}  // namespace

Revision with_arrangement(std::string_view text, const Pack& pack, Arrangement wanted) {
  if (wanted.empty()) throw Unsupported("a file needs at least one level");
  for (const std::optional<std::size_t> index : wanted) {
    if (index >= pack.levels.size()) throw Unsupported("there is no such level");
  }
  if (pack.levels.front()->abilities().embedded != nullptr)
    return rearranged_game(text, pack, wanted);

  const Kind& kind = *pack.kind;
  const Pack starter = read_pack(kind.starter, kind);
  const Level& added = *starter.levels.at(0);
  const PackFormat* const format = kind.pack_format;
  if (!kind.resembles(text) && resembles_level_file(text)) {
    const std::string table =
        written_by([&](TextWriter& out) { write_level_table(added, {}, out); });
    std::string result =
        LevelBlocks(text, pack, true, false).rearranged(wanted, table.substr(1), "\n");
    if (holds_arrangement(result, pack, wanted)) return {std::move(result)};
  } else if (format != nullptr && format->can_revise(text)) {
    for (const bool has_titles_above : {!has_one_line_each(pack), false}) {
      std::string result =
          LevelBlocks(text, pack, false, has_titles_above)
              .rearranged(wanted, std::string(kind.starter), has_one_line_each(pack) ? "" : "\n");
      if (format->renumbered != nullptr) result = format->renumbered(result);
      if (holds_arrangement(result, pack, wanted)) return {std::move(result)};
    }
  }

  std::vector<const Level*> before;
  std::vector<const Level*> after;
  for (const auto& level : pack.levels) before.push_back(level.get());
  for (const std::optional<std::size_t> index : wanted)
    after.push_back(index ? before[*index] : &added);
  const std::string header = header_of(text, pack);
  return {header + as_level_file(kind, after), false, header + as_level_file(kind, before)};
}

}  // namespace gridproof
