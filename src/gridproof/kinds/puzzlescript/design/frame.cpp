#include "gridproof/kinds/puzzlescript/design/frame.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "gridproof/kit/frame.hpp"

namespace gridproof::puzzlescript {

bool is_floor(const Game& game, int symbol) {
  return std::ranges::all_of(game.symbols[symbol].objects, [&](Feature object) {
    return game.layer_of(object) == game.background_layer;
  });
}

bool is_player(const Game& game, Feature object) {
  return std::ranges::count(game.player.objects, object) > 0;
}

bool has_player(const Game& game, int symbol) {
  return std::ranges::any_of(game.symbols[symbol].objects,
                             [&](Feature object) { return is_player(game, object); });
}

bool is_buried(const Game& game, const Grid<int>& symbols, Cell cell, Feature object) {
  const auto blocks = [&](Feature player) { return game.are_rivals(player, object); };
  return std::ranges::any_of(game.player.objects, blocks) &&
         std::ranges::all_of(kHeadings, [&](Heading side) {
           const Cell near = cell + step(side);
           return !symbols.size().contains(near) || symbols[near] == symbols[cell];
         });
}

Feature plain_background(const Game& game, const LevelMap& map) {
  std::map<Feature, int> uses{{map.background, 0}};
  for (const int symbol : map.symbols.cells()) {
    if (!is_floor(game, symbol)) continue;
    for (const Feature object : game.symbols[symbol].objects) ++uses[object];
  }
  return std::ranges::max_element(uses, {}, [](auto use) { return use.second; })->first;
}

Grid<std::uint8_t> frame_of(const Game& game, const LevelMap& map, const Reach& reach) {
  const Size size = map.symbols.size();
  const auto is_bare = [&](Cell cell) { return is_floor(game, map.symbols[cell]); };
  const auto is_out_of_play = [&](Cell cell) {
    return std::ranges::none_of(game.player.objects, [&](Feature player) {
      return test_bit(reach.may[player].data(), reach.geometry.index(cell));
    });
  };
  const std::vector<Cell> edge = edge_of(size);
  const auto is_open = [&](Cell cell) { return is_bare(cell) && !is_out_of_play(cell); };
  const bool is_walled = 2 * std::ranges::count_if(edge, is_open) < std::ssize(edge) &&
                         std::min(size.rows, size.cols) > 2;

  // A player who is held in one place, such as a fixed switch, says nothing about what is outside.
  int in_play = 0;
  for_each_cell(size, [&](Cell cell) { in_play += is_out_of_play(cell) ? 0 : 1; });
  const auto may_be_outside = [&](Cell cell) {
    const auto never_changes = [&](Feature object) {
      const int index = reach.geometry.index(cell);
      return test_bit(reach.may[object].data(), index) ==
             test_bit(reach.must[object].data(), index);
    };
    return is_bare(cell) && is_out_of_play(cell) && in_play > 1 &&
           std::ranges::all_of(std::views::iota(0, game.object_count()), never_changes);
  };
  Grid<std::uint8_t> frame = outside_and_beside(size, may_be_outside);
  for (const Cell cell : edge) {
    if (is_walled || (is_out_of_play(cell) && !is_bare(cell))) frame[cell] = 1;
  }
  return frame;
}

std::vector<std::pair<Cell, Feature>> removable_objects(const Game& game, const LevelMap& map,
                                                        const Reach& reach) {
  constexpr std::size_t kMostObjects = 2000;
  const Grid<std::uint8_t> frame = frame_of(game, map, reach);
  const Feature background = plain_background(game, map);
  const auto players = std::ranges::count_if(map.symbols.cells(),
                                             [&](int symbol) { return has_player(game, symbol); });
  std::vector<std::pair<Cell, Feature>> objects;
  for_each_cell(frame.size(), [&](Cell cell) {
    for (const Feature object : game.symbols[map.symbols[cell]].objects) {
      const bool is_plain =
          object == background ||
          (game.layer_of(object) == game.background_layer && background == kNoBackground);
      if (frame[cell] == 0 && !is_plain && (players > 1 || !is_player(game, object)) &&
          (reach.changes(object) || !is_buried(game, map.symbols, cell, object)))
        objects.emplace_back(cell, object);
    }
  });
  if (objects.size() > kMostObjects) objects.clear();
  return objects;
}

}  // namespace gridproof::puzzlescript
