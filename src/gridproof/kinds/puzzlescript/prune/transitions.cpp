#include "gridproof/kinds/puzzlescript/prune/transitions.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gridproof/kinds/puzzlescript/fit/mobility.hpp"
#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"

namespace gridproof::puzzlescript {
namespace {

class TransitionFinder {
 public:
  TransitionFinder(const Game& game, const Reach& reach, Meter& meter)
      : game_(game), reach_(reach), meter_(meter), words_(reach.geometry.words()) {}

  std::vector<Transition> find() && {
    const bool has_ticks = game_.is_realtime || (reach_.commands() & kAgain) != 0;
    for (int input = 0; input < (has_ticks ? kInputs : ordinal(Input::tick)); ++input) {
      const Rulebook& book = reach_.rules[input];
      is_key_ = input != ordinal(Input::tick);
      pushed_ = Planes(game_.layer_count() * kDirections, words_);
      handed_on_ = pushed_;
      for (const auto* const stage : {&book.opening, &book.early, &book.late}) {
        for (const Group& group : *stage) {
          for (const Rule& rule : group.rules) add_rule(rule, stage != &book.late);
        }
      }
      add_inherited_motions();
    }
    std::vector<Transition> all;
    for (auto& [effects, starts] : found_) all.push_back({effects, std::move(starts)});
    return all;
  }

 private:
  using Plane = std::vector<Word>;

  Plane moved(std::span<const Word> plane, int offset) const {
    Plane result(words_);
    for (int i = 0; i < words_; ++i) result[i] = bits_within(plane, i * kWordBits - offset);
    return result;
  }
  static void unite(std::span<Word> plane, std::span<const Word> more) {
    std::ranges::transform(plane, more, plane.begin(), std::bit_or());
  }

  Features objects_among(Features features) const {
    std::erase_if(features, [&](Feature feature) { return !game_.is_object(feature); });
    return features;
  }

  void add(const Effects& effects, std::span<const Word> starts) {
    constexpr std::uint64_t kUsualBytes = 600;
    if (is_empty(starts) || (effects.may_remove.empty() && effects.may_add.empty())) return;
    const auto [entry, is_new] = found_.try_emplace(effects, words_);
    meter_.charge(is_new ? kUsualBytes + heap_bytes(entry->second) : 0);
    unite(entry->second, starts);
  }

  void add_rule(const Rule& rule, bool has_motions) {
    const bool is_sure = !can_overwrite_itself(game_, rule);
    const int stride = reach_.geometry.index(step(rule.direction));
    for (const Bracket& bracket : rule.brackets) {
      for (const Run& run : bracket) {
        Effects effects;
        for (int i = 0; i < std::ssize(run.cells); ++i) {
          add_tests(run.cells[i], i * stride, effects);
          add_changes(run.cells[i], i * stride, is_sure, effects);
        }
        add(effects, run.starts);
        for (int i = 0; has_motions && i < std::ssize(run.cells); ++i)
          add_motions(run, run.cells[i], i * stride, is_sure, effects);
      }
    }
  }

  void add_tests(const RuleCell& cell, int offset, Effects& effects) const {
    const CellTests tests(game_, cell);
    for (const Features& list : tests.alternatives()) {
      if (objects_among(list) == list) effects.finds.push_back({offset, list});
    }
    if (Features none = objects_among(cell.none); !none.empty())
      effects.lacks.push_back({offset, std::move(none)});
  }

  void add_changes(const RuleCell& cell, int offset, bool is_sure, Effects& effects) const {
    const CellTests tests(game_, cell);
    Features removed = objects_among(cell.clear);
    if (is_sure) std::erase_if(removed, [&](Feature object) { return !tests.allows(object); });
    for (const Feature object : cell.random_objects) {
      effects.may_add.push_back({offset, {object}});
      std::ranges::copy(game_.layers[game_.layer_of(object)], std::back_inserter(removed));
    }
    if (!removed.empty()) effects.may_remove.push_back({offset, removed});
    for (const Feature object : objects_among(cell.set)) {
      effects.may_add.push_back({offset, {object}});
      if (is_sure) effects.adds.push_back({offset, {object}});
    }
    // Two lists could be met by one object, so only the first on each layer counts.
    std::vector<int> layers;
    for (const Features& list : tests.alternatives()) {
      const int layer = game_.layer_of(list.front());
      const auto vanishes = [&](Feature object) {
        return game_.is_object(object) && game_.layer_of(object) == layer &&
               lists(cell.clear, object);
      };
      if (!is_sure || lists(layers, layer) || !std::ranges::all_of(list, vanishes)) continue;
      layers.push_back(layer);
      effects.removes.push_back({offset, list});
    }
  }

  /// A motion belongs to a cell and a layer. It may outlive its object, and then moves another.
  void add_motions(const Run& run, const RuleCell& cell, int offset, bool is_sure,
                   const Effects& tested) {
    if (!cell.has_effect()) return;
    const CellTests tests(game_, cell);
    const Plane cells = moved(run.starts, offset);
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      const auto is_on_layer = [&](Feature f) {
        return game_.is_object(f) && game_.layer_of(f) == layer;
      };
      const bool is_written = std::ranges::any_of(cell.set, is_on_layer) ||
                              std::ranges::any_of(cell.clear, is_on_layer) ||
                              std::ranges::any_of(cell.random_objects, is_on_layer);
      for (int kind = 0; kind < kDirections; ++kind) {
        const Feature motion = game_.motion(layer, kind);
        const bool is_given = lists(cell.set, motion) || lists(cell.random_layers, layer);
        const bool is_kept = !lists(cell.clear, motion) && (!is_sure || tests.allows(motion));
        if (is_given) unite(pushed_[layer * kDirections + kind], cells);
        const Features carriers =
            is_given && is_sure ? sure_carriers(cell, tests, layer) : Features();
        for (const Feature object : carriers)
          add_move(object, kind, cells, is_key_, tested, offset);
        if (is_given ? carriers.empty() : is_written && is_kept)
          unite(handed_on_[layer * kDirections + kind], cells);
      }
    }
  }

  /// The objects that the layer may hold after the rule, or none if it may be empty.
  Features sure_carriers(const RuleCell& cell, const CellTests& tests, int layer) const {
    const auto is_on_layer = [&](Feature f) {
      return game_.is_object(f) && game_.layer_of(f) == layer;
    };
    const auto stays = [&](Feature f) { return is_on_layer(f) && !lists(cell.clear, f); };
    if (game_.crowded_layers.contains(layer) || cell.is_random()) return {};
    if (const auto placed = std::ranges::find_if(cell.set, is_on_layer); placed != cell.set.end())
      return {*placed};
    for (const Features& list : tests.alternatives()) {
      if (std::ranges::all_of(list, stays)) return list;
    }
    return {};
  }

  /// An object may move onto a motion that has been left behind, and so move on in the same turn.
  void add_inherited_motions() {
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      for (int kind = 0; kind < kDirections; ++kind) {
        Plane cells(words_);
        const int both = layer * kDirections + kind;
        std::ranges::transform(pushed_[both], handed_on_[both], cells.begin(), std::bit_and());
        if (is_empty(cells)) continue;
        for (const Feature object : game_.layers[layer])
          add_move(object, kind, cells, false, {}, 0);
      }
    }
  }

  /// `tested` is about the run that gives the motion, which starts `offset` cells before the
  /// object.
  void add_move(Feature object, int kind, Plane cells, bool needs_a_key, const Effects& tested,
                int offset) {
    const Geometry& geometry = reach_.geometry;
    const int ahead = geometry.index(offset_of(kind));
    const Features& rivals = game_.layers[game_.layer_of(object)];
    for (int i = 0; i < words_; ++i) {
      cells[i] &= reach_.may[object][i] & bits_within(reach_.may[object], i * kWordBits + ahead);
      for (const Feature rival : rivals)
        cells[i] &= ~bits_within(reach_.must[rival], i * kWordBits + ahead);
    }
    for_each_bit(cells, [&](int index) {
      if (!geometry.size.contains(geometry.cell(index) + offset_of(kind)))
        clear_bit(cells.data(), index);
    });
    const std::vector<Site> from{{0, {object}}};
    const std::vector<Site> to{{ahead, {object}}};
    Effects effects{from, to, from, to, tested.finds, tested.lacks, needs_a_key};
    for (Site& site : effects.finds) site.offset -= offset;
    for (Site& site : effects.lacks) site.offset -= offset;
    effects.lacks.push_back({ahead, rivals});
    add(effects, cells);
  }

  const Game& game_;
  const Reach& reach_;
  Meter& meter_;
  int words_;
  std::map<Effects, Plane> found_;
  bool is_key_ = true;
  // These two are for one input, by layer and direction.
  Planes pushed_;     // where a rule may give the motion
  Planes handed_on_;  // where a motion may pass to an object that the rule did not name
};

}  // namespace

std::vector<Transition> find_transitions(const Game& game, const Reach& reach, Meter& meter) {
  return TransitionFinder(game, reach, meter).find();
}

}  // namespace gridproof::puzzlescript
