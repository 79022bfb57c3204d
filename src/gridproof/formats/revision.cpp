#include "gridproof/formats/revision.hpp"

#include "gridproof/base/text.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/formats/toml_editor.hpp"

namespace gridproof {
namespace {

/// How much of a level file is rewritten. A smaller patch can fail, because a level can be written
/// in many ways, and its keys depend on each other and on those at the top.
enum class PatchScope : std::uint8_t { changed_keys, whole_level, shared_keys };

std::string patched(std::string_view text, std::size_t index, const Level& before,
                    const Level& after, PatchScope scope) {
  TomlEditor file{std::string(text)};
  const TomlEditor old_table(before.outline().board);
  const TomlEditor new_table(after.outline().board);
  const std::vector<Setting>& levels = file.top().require("level").items;
  const Setting& table = levels.at(index);
  const auto has_changed = [&](const std::string& key) {
    return scope != PatchScope::changed_keys || old_table.entry(key) != new_table.entry(key);
  };

  for (const Setting& item : table.items) {
    if (item.key == "name" || !has_changed(item.key)) continue;
    file.replace(item, new_table.entry(item.key));
  }
  for (const Setting& item : new_table.top().items) {
    if (table.find(item.key) == nullptr && has_changed(item.key))
      file.append(table, new_table.entry(item.key));
  }
  if (scope != PatchScope::shared_keys) return file.edited();

  for (const Setting& shared : file.top().items) {
    if (shared.key == "format" || shared.key == "kind" || shared.key == "level") continue;
    file.replace(shared, {});
    for (const Setting& other : levels) {
      if (&other != &table && other.find(shared.key) == nullptr)
        file.append(other, file.entry(shared.key));
    }
  }
  return file.edited();
}

/// `ignored_key` may differ.
bool reads_back_as(std::string_view text, const Kind& kind, const std::vector<const Level*>& levels,
                   std::string_view ignored_key = {}) {
  const Pack pack = read_pack(text, kind);
  return !pack.error &&
         std::ranges::equal(pack.levels, levels, [&](const auto& read, const Level* meant) {
           return read->name() == meant->name() &&
                  (read->outline().board == meant->outline().board ||
                   table_without(*read, ignored_key) == table_without(*meant, ignored_key));
         });
}

/// A level file of `changed` alone, with what `before` says about itself.
std::string with_credits_of(const Level& before, const Level& changed, const Kind& kind) {
  const TomlEditor old_table(before.outline().board);
  const TomlEditor new_table(changed.outline().board);
  return written_by([&](TextWriter& out) {
    write_level_file(kind, {}, out);
    write_level_table(changed, before.name(), out);
    for (const std::string_view key : {"author", "notes"}) {
      if (new_table.entry(key).empty()) out << old_table.entry(key) << '\n';
    }
  });
}

/// A level that brings its own solution, as a variation does, replaces the stored one.
std::string in_own_pack(std::string_view text, const Pack& pack, std::size_t index,
                        const Level& changed) {
  const PackFormat& format = *pack.kind->pack_format;
  std::string result = format.with_board(text, pack.first_lines.at(index), changed);
  const auto solutions = changed.writable().stored_solutions();
  if (solutions.empty() ||
      std::ranges::equal(solutions, pack.levels[index]->writable().stored_solutions()))
    return result;
  const Pack again = read_pack(result, *pack.kind);
  if (again.error || again.levels.size() != pack.levels.size()) return result;
  return format.with_better_solutions(result, again.levels, {{index, solutions.front()}});
}

Revision with_map(std::string_view text, const Pack& pack, std::size_t index,
                  const Level& changed) {
  std::string result = pack.levels[index]->abilities().embedded->source_after(text, changed);
  const Pack again = read_pack(result, *pack.kind);
  if (again.error || again.levels.size() != pack.levels.size() ||
      again.levels[index]->outline().board != changed.outline().board)
    throw Unsupported("that map cannot be written in this game's source");
  return {std::move(result)};
}

}  // namespace

std::string header_of(std::string_view text, const Pack& pack) {
  std::string header;
  std::vector<std::string_view> lines = split(text, '\n');
  if (!pack.first_lines.empty()) lines.resize(pack.first_lines.front() - 1);
  for (const std::string_view line : lines) {
    if (trim(line).empty()) continue;
    if (!trim(line).starts_with('#')) break;
    // TOML allows no control character in a comment.
    header += printable(trim(line)) + '\n';
  }
  return header;
}

std::string table_without(const Level& level, std::string_view key) {
  TomlEditor table(level.outline().board);
  if (const Setting* const item = table.top().find(key)) table.replace(*item, {});
  return table.edited();
}

Revision with_level(std::string_view text, const Pack& pack, std::size_t index,
                    const Level& changed) {
  const Kind& kind = *pack.kind;
  const Level& before = *pack.levels[index];
  if (before.abilities().embedded != nullptr) return with_map(text, pack, index, changed);
  const Pack alone = read_pack(with_credits_of(before, changed, kind), kind);
  if (alone.error) throw Unsupported(alone.error->what());
  const Level& after = *alone.levels.front();
  if (before.outline().board == after.outline().board) return {std::string(text)};

  std::vector<const Level*> levels;
  for (const auto& level : pack.levels) levels.push_back(level.get());
  levels[index] = &after;
  if (!kind.resembles(text) && resembles_level_file(text)) {
    for (const PatchScope scope :
         {PatchScope::changed_keys, PatchScope::whole_level, PatchScope::shared_keys}) {
      std::string result = patched(text, index, before, after, scope);
      if (reads_back_as(result, kind, levels)) return {std::move(result)};
    }
  } else if (const PackFormat* const format = kind.pack_format;
             format != nullptr && format->with_board != nullptr && format->can_revise(text) &&
             after.writable().beyond_contest().empty()) {
    std::string result = in_own_pack(text, pack, index, after);
    if (reads_back_as(result, kind, levels, "solution")) return {std::move(result)};
  }
  const std::string header = header_of(text, pack);
  Revision copy{header + as_level_file(kind, levels), false};
  levels[index] = &before;
  copy.unpainted = header + as_level_file(kind, levels);
  return copy;
}

}  // namespace gridproof
