#include "gridproof/kinds/puzzlescript/fitting.hpp"

#include <utility>

#include "gridproof/kinds/puzzlescript/design/frame.hpp"

namespace gridproof::puzzlescript {
namespace {

std::shared_ptr<const Game> apply_variation(std::shared_ptr<const Game> game,
                                            const Variation& variation, Meter& meter) {
  if (variation.left_out.empty() && variation.avoided.empty()) return game;
  for_each_rule(game->rules, [&](const Rule& rule) { meter.charge(bytes_of(rule)); });
  auto copy = std::make_shared<Game>(*game);
  for_each_group(copy->rules, [&](Group& group) {
    std::erase_if(group.rules,
                  [&](const Rule& rule) { return variation.left_out.contains(rule.line); });
    for (Rule& rule : group.rules) rule.is_avoided = variation.avoided.contains(rule.line);
  });
  return copy;
}

Planes objects_at_start(const Game& game, std::size_t index, const Variation& variation) {
  const LevelMap& map = variation.map_in(game, index);
  Planes objects = objects_on(game, map);
  for (const auto& [cell, object] : variation.removed) {
    const int at = Geometry{map.symbols.size()}.index(cell);
    clear_bit(objects[object].data(), at);
    if (game.layer_of(object) == game.background_layer)
      set_bit(objects[plain_background(game, map)].data(), at);
  }
  return objects;
}

}  // namespace

Fitting::Fitting(std::shared_ptr<const Game> whole, const Rulebook& rules, std::size_t index,
                 Meter& meter, const Variation& variation)
    : game(std::move(whole)),
      reach(find_reach(*game, rules, {variation.map_in(*game, index).symbols.size()},
                       objects_at_start(*game, index, variation), meter)),
      program(*game, reach, &meter) {}

std::shared_ptr<const Fitting> Fitter::fit(std::size_t index, const Variation& variation,
                                           Meter& meter) {
  if (const auto limit = game_->limit) throw LimitReached(*limit);
  std::unique_lock lock(mutex_);
  if (cache_.index != index || cache_.variation != variation) cache_ = {};
  const Cache latest = cache_;
  lock.unlock();
  if (latest.fitting) {
    meter.charge(latest.bytes);
    return latest.fitting;
  }

  const std::uint64_t before = meter.bytes();
  const std::shared_ptr<const Game> game = apply_variation(game_, variation, meter);
  auto fitting = std::make_shared<const Fitting>(game, game->rules, index, meter, variation);
  lock.lock();
  cache_ = {index, variation, meter.bytes() - before, fitting};
  return fitting;
}

std::shared_ptr<const Fitting> Fitter::fit(std::size_t index, const Variation& variation) {
  Meter meter;
  return fit(index, variation, meter);
}

Fitting Fitter::map_alone(std::size_t index, const Variation& variation) const {
  Meter meter;
  return {game_, {}, index, meter, variation};
}

void Fitter::forget() {
  const std::scoped_lock lock(mutex_);
  cache_ = {};
}

}  // namespace gridproof::puzzlescript
