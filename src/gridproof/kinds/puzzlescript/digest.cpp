#include "gridproof/kinds/puzzlescript/digest.hpp"

#include <vector>

namespace gridproof::puzzlescript {
namespace {

/// FNV-1a over numbers. Baselines store the result, so it is the same on every platform.
class Digest {
 public:
  std::uint64_t value() const { return value_; }

  template <class... Parts>
  void add(const Parts&... parts) {
    (put(parts), ...);
  }

 private:
  void put(std::int64_t number) {
    value_ = (value_ ^ static_cast<std::uint64_t>(number)) * 0x100000001b3;
  }

  template <class Item>
  void put(const std::vector<Item>& items) {
    put(std::ssize(items));
    for (const Item& item : items) put(item);
  }

  void put(const RuleCell& cell) {
    add(cell.all, cell.none, cell.any, cell.clear, cell.set, cell.random_objects,
        cell.random_layers, cell.rigid_layers);
  }
  void put(const Run& run) { add(run.cells); }
  void put(const Rule& rule) { add(ordinal(rule.direction), rule.brackets, rule.commands); }
  void put(const Group& group) {
    add(group.rules, group.is_random, group.rigid_tag, group.loop_start.value_or(-1));
  }
  void put(const Filter& filter) { add(filter.objects, filter.needs_all); }
  void put(const WinCondition& condition) {
    add(static_cast<int>(condition.amount), condition.subject, condition.place);
  }

  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace

std::uint64_t digest_of_play(const Game& game, std::size_t index) {
  return digest_of_play(game, game.levels[index]);
}

std::uint64_t digest_of_play(const Game& game, const LevelMap& map) {
  Digest digest;
  digest.add(game.layers, game.player, game.rules.early, game.rules.late, game.win_conditions,
             game.has_action, game.has_undo, game.has_restart, game.is_realtime,
             game.requires_player_movement, game.runs_rules_on_start);
  digest.add(map.background);
  for (const int symbol : map.symbols.cells()) digest.add(game.symbols[symbol].objects);
  return digest.value();
}

}  // namespace gridproof::puzzlescript
