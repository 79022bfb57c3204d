#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "gridproof/base/text_stream.hpp"
#include "gridproof/formats/level_file.hpp"
#include "gridproof/formats/read_pack.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/scene/svg.hpp"
#include "gridproof/scene/terminal.hpp"

namespace gridproof::fuzz {

/// Each target defines this. An exception that escapes it is a finding.
void try_input(std::string_view bytes);

inline void require(bool holds, const char* claim) {
  if (!holds) throw std::logic_error(claim);
}

/// Empty for bytes that are properly refused as no text.
inline std::string text_in(const ByteSource& source) {
  try {
    return read_text(source);
  } catch (const InputError&) {
    return {};
  }
}

inline Limits tight_limits() { return {Seconds(0.002), std::uint64_t{4} << 20, nullptr}; }

inline std::string as_level_file(const Kind& kind, const Level& level) {
  const Level* const levels = &level;
  return written_by([&](TextWriter& out) { write_level_file(kind, {&levels, 1}, out); });
}

inline void solve_and_draw(const Level& level) {
  const Solution solution = level.solve({tight_limits(), Solver::tuned, {}});
  if (solution.limit || solution.moves.size() > 100 || (!level.has_moves() && !solution.board) ||
      (solution.board && solution.board->size().area() > 100)) {
    return;
  }
  try {
    render_panels(level.draw(solution, View::summary), {}, {100, 100});
    const Card card{level.name(), "", level.draw(solution, View::animation), true};
    render_svg({&card, 1});
  } catch (const SceneTooLarge&) {
    return;  // a proper refusal
  }
}

/// Whatever a reader lets through must survive all that is done with levels.
inline void exercise(const Pack& pack) {
  constexpr std::size_t kLargeText = 4096;
  if (pack.levels.empty() || pack.kind->table_format == nullptr) return;
  const Level& level = *pack.levels.back();
  const std::string written = as_level_file(*pack.kind, level);
  if (written.size() > kLargeText) return;
  const Pack again = read_pack(written, all_kinds());
  require(!again.error && as_level_file(*again.kind, *again.levels.front()) == written,
          "a level survives being written and read");

  solve_and_draw(level);
}

}  // namespace gridproof::fuzz

// NOLINTNEXTLINE(*-identifier-naming,misc-definitions-in-headers): libFuzzer's name, one a program
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  gridproof::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
