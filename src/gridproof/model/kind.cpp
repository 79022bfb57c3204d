#include "gridproof/model/kind.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"

namespace gridproof {

void write_contest_file(const Kind& kind, std::span<const Level* const> levels, TextWriter& out) {
  if (kind.contest == nullptr && kind.pack_format == nullptr) {
    throw Unsupported(fmt::format("{} has no contest format", kind.name));
  }
  const std::string format = kind.contest != nullptr
                                 ? fmt::format("the {} contest format", kind.name)
                                 : fmt::format("a .{} pack", kind.pack_format->extension);
  for (const Level* level : levels) {
    if (const auto obstacles = level->writable().beyond_contest(); !obstacles.empty()) {
      throw Unsupported(
          fmt::format("{} cannot hold {}{}", format, listed(obstacles, "or"),
                      level->name().empty() ? "" : ", as in the level " + quote(level->name())));
    }
  }
  if (kind.contest == nullptr) return kind.pack_format->write(levels, out);
  if (levels.size() > 1 && !kind.contest->has_many_cases) {
    throw Unsupported(fmt::format("{} cannot hold {} levels, only one: choose it with --level",
                                  format, levels.size()));
  }
  for (const Level* level : levels) level->writable().write_contest(out);
  out << kind.contest->last_line;
}

}  // namespace gridproof
