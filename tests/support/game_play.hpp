#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "support/games.hpp"

namespace gridproof::test {

/// The board after some keys, written as a level. A cell shows its top object, or x for a and c.
inline std::string board_in(const std::string& text, std::string_view keys,
                            const ReplayOptions& options = {}) {
  const auto cells = level_of(text)
                         ->replay(moves_of(keys), options)
                         .cells.value_or(Grid<std::vector<std::string>>());
  std::string rows;
  for_each_cell(cells.size(), [&](Cell cell) {
    const auto has = [&](const std::string& name) {
      return std::ranges::count(cells[cell], name) > 0;
    };
    char symbol = has("wall") ? '#' : '.';
    for (const std::string name : {"t", "c", "d", "a", "b", "player"})
      symbol = has(name) ? name[0] : symbol;
    if (cell.col == 0 && cell.row > 0) rows += ' ';
    rows += has("a") && has("c") ? 'x' : symbol;
  });
  return rows;
}

inline std::string board_after(const SmallGame& game, std::string_view keys,
                               const ReplayOptions& options = {}) {
  return board_in(game.text(), keys, options);
}

/// One a line. A mistake that stops the game comes first, after "fatal".
inline std::string remarks_in(const std::string& text) {
  const Pack pack = load(text);
  std::string all = pack.error ? pack.error->located_in("fatal") + '\n' : "";
  for (const InputError& remark : pack.remarks) all += remark.located_in("") + '\n';
  return all;
}

inline std::string remarks_on(const SmallGame& game) { return remarks_in(game.text()); }

}  // namespace gridproof::test
