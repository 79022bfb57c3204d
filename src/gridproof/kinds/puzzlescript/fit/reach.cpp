#include "gridproof/kinds/puzzlescript/fit/reach.hpp"

#include <map>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace gridproof::puzzlescript {
namespace {

/// Models a key as rules that give its motion to every player.
std::vector<Group> key_rules(const Game& game, int input) {
  if (input == ordinal(Input::tick) || game.player.objects.empty()) return {};
  std::map<int, RuleCell> cells;
  for (const Feature object : game.player.objects) {
    RuleCell& cell = cells[game.player.needs_all ? 0 : game.layer_of(object)];
    if (game.player.needs_all) {
      cell.all.push_back(object);
    } else {
      cell.any.resize(1);
      cell.any[0].push_back(object);
    }
    const Feature motion = game.motion(game.layer_of(object), input);
    if (std::ranges::count(cell.set, motion) == 0) cell.set.push_back(motion);
  }
  Group group;
  for (const auto& [layer, cell] : cells)
    group.rules.push_back({0, Heading::east, {{Run{{cell}, {}}}}, 0});
  return {group};
}

/// Plays every input on an abstract board, whose cells hold all that they ever might, until it
/// reaches a fixed point. A rule's matches on that board include all that it can have in play.
class ReachAnalysis {
 public:
  ReachAnalysis(const Game& game, const Rulebook& rules, Geometry geometry, Planes start,
                Meter& meter)
      : game_(game), rules_(rules), meter_(meter), geometry_(geometry), words_(geometry.words()) {
    const std::uint64_t plane_bytes = words_ * sizeof(Word);
    reach_.bytes = plane_bytes * 3 * game.object_count();
    meter_.charge(reach_.bytes + plane_bytes * kInputs * kMotions * game.layer_count());
    reach_.geometry = geometry;
    reach_.start = std::move(start);
    reach_.may = reach_.must = reach_.start;
    empty_plane_.resize(words_);
    changed_at_.resize(game.feature_count());
    for (int input = 0; input < kInputs; ++input) {
      moving_[input] = Planes(game.layer_count() * kMotions, words_);
      keys_[input] = key_rules(game, input);
    }
  }

  void loosen(Planes must, Planes may) {
    reach_.must = std::move(must);
    reach_.may = std::move(may);
  }

  Reach analyse() && {
    // Objects spread by about a cell a round. If that takes long, assume that they get everywhere.
    constexpr std::int64_t kWorkBeforeWidening = 300'000;
    for (std::int64_t before = -1; std::exchange(before, clock_) != clock_;) {
      is_widening_ = work_ > kWorkBeforeWidening;
      for (input_ = 0; input_ < kInputs; ++input_) play_turn();
    }
    for (input_ = 0; input_ < kInputs; ++input_) {
      is_late_ = false;
      reach_.motions[input_].resize(game_.feature_count());
      for (Feature motion = game_.object_count(); motion < game_.feature_count(); ++motion)
        reach_.motions[input_][motion] = !is_empty(may(motion));
      reach_.rules[input_].opening = fitted(keys_[input_]);
      reach_.rules[input_].early = fitted(rules_.early);
      is_late_ = true;
      reach_.rules[input_].late = fitted(rules_.late);
    }
    return std::move(reach_);
  }

 private:
  using Plane = std::vector<Word>;

  std::span<Word> may(Feature feature) {
    if (game_.is_object(feature)) return reach_.may[feature];
    return is_late_ ? empty_plane_ : moving_[input_][feature - game_.object_count()];
  }
  std::span<Word> must(Feature feature) {
    return game_.is_object(feature) ? reach_.must[feature] : empty_plane_;
  }

  /// Returns the cells from which `length` more steps stay on the board.
  const Plane& cells_with_room(Cell step, int length) {
    const auto [entry, is_new] = rooms_.try_emplace(step * length, words_);
    if (!is_new) return entry->second;
    meter_.charge(heap_bytes(entry->second));
    for_each_cell(geometry_.size, [&, &room = entry->second](Cell cell) {
      if (geometry_.size.contains(cell + step * length))
        set_bit(room.data(), geometry_.index(cell));
    });
    return entry->second;
  }

  bool find_starts(const Run& run, Heading direction, Plane& starts) {
    starts = cells_with_room(step(direction), static_cast<int>(run.cells.size()) - 1);
    work_ += words_;
    Word found = 0;
    for (int i = 0; i < words_; ++i) {
      Word& word = starts[i];
      for (std::ptrdiff_t at = i * kWordBits; const RuleCell& cell : run.cells) {
        for (const Feature feature : cell.all) word &= bits_within(may(feature), at);
        if (word == 0) break;
        for (const Feature feature : cell.none) word &= ~bits_within(must(feature), at);
        for (const Features& choices : cell.any) {
          Word either = 0;
          for (const Feature feature : choices) either |= bits_within(may(feature), at);
          word &= either;
        }
        at += geometry_.index(step(direction));
      }
      found |= word;
    }
    return found != 0;
  }

  /// Also sets `starts_` to a plane for each run, with the cells at which that run can start.
  bool can_match(const Rule& rule) {
    std::size_t count = 0;
    for (const Bracket& bracket : rule.brackets) {
      for (const Run& run : bracket) {
        if (count == starts_.size()) starts_.emplace_back();
        if (!find_starts(run, rule.direction, starts_[count++])) return false;
      }
    }
    return true;
  }

  /// After `can_match`, visits each cell of the rule, with `cells_` set to where it can match.
  void for_each_matched_cell(auto& rule, auto visit) {
    cells_.resize(words_);
    std::size_t count = 0;
    for (auto& bracket : rule.brackets) {
      for (auto& run : bracket) {
        for (std::ptrdiff_t offset = 0; auto& cell : run.cells) {
          for (int i = 0; i < words_; ++i)
            cells_[i] = bits_within(starts_[count], i * kWordBits - offset);
          visit(cell);
          offset += geometry_.index(step(rule.direction));
        }
        ++count;
      }
    }
  }

  Plane always_taken(int layer) {
    Plane taken(words_);
    for (const Feature object : game_.layers[layer]) {
      for (int i = 0; i < words_; ++i) taken[i] |= must(object)[i];
    }
    return taken;
  }

  void may_appear(Feature feature, std::span<const Word> cells) {
    if (is_late_ && !game_.is_object(feature)) return;
    const std::span<Word> plane = may(feature);
    Word added = 0;
    for (int i = 0; i < words_; ++i)
      added |= ~std::exchange(plane[i], plane[i] | cells[i]) & cells[i];
    if (added != 0) changed_at_[feature] = ++clock_;
    if (added == 0 || !is_widening_ || !game_.is_object(feature)) return;
    const Plane taken = always_taken(game_.layer_of(feature));
    for (int i = 0; i < words_; ++i) plane[i] |= cells_with_room({}, 0)[i] & ~taken[i];
  }

  void may_vanish(Feature feature, std::span<const Word> cells) {
    if (!game_.is_object(feature)) return;
    const std::span<Word> plane = must(feature);
    Word removed = 0;
    for (int i = 0; i < words_; ++i)
      removed |= std::exchange(plane[i], plane[i] & ~cells[i]) & cells[i];
    if (removed != 0) changed_at_[feature] = ++clock_;
    if (removed != 0 && is_widening_) std::ranges::fill(plane, 0);
  }

  /// Whether any feature that a rule tests has changed since the rule was last tried. A rule that
  /// involves no motion acts the same for every input, so all inputs share its record.
  bool needs_retry(const Rule& rule) {
    std::int64_t latest = 0;
    bool has_motion = false;
    const auto look_at = [&](const Features& features) {
      for (const Feature feature : features) latest = std::max(latest, changed_at_[feature]);
    };
    const auto is_motion = [&](Feature feature) { return !game_.is_object(feature); };
    for_each_cell_of(rule, [&](const RuleCell& cell) {
      look_at(cell.all);
      look_at(cell.none);
      std::ranges::for_each(cell.any, look_at);
      has_motion |= std::ranges::any_of(cell.all, is_motion) ||
                    std::ranges::any_of(cell.set, is_motion) || !cell.random_layers.empty();
    });
    constexpr std::uint64_t kBytesPerEntry = 48;
    const auto [entry, is_new] = tried_at_[has_motion ? input_ : 0].try_emplace(&rule, -1);
    meter_.charge(is_new ? kBytesPerEntry : 0);
    return std::exchange(entry->second, clock_) < latest;
  }

  void play_rules(const std::vector<Group>& groups) {
    const auto change = [&](const RuleCell& cell) {
      for (const Feature feature : cell.set) may_appear(feature, cells_);
      for (const Feature feature : cell.clear) may_vanish(feature, cells_);
      for (const Feature choice : cell.random_objects) {
        may_appear(choice, cells_);
        for (const Feature other : game_.layers[game_.layer_of(choice)]) may_vanish(other, cells_);
      }
      for (const int layer : cell.random_layers) {
        for (int kind = 0; kind < ordinal(Input::action); ++kind)
          may_appear(game_.motion(layer, kind), cells_);
      }
    };
    for (const Group& group : groups) {
      for (const Rule& rule : group.rules) {
        if (needs_retry(rule) && can_match(rule)) for_each_matched_cell(rule, change);
      }
    }
  }

  void play_movement(int layer, int kind) {
    const std::span<const Word> moving = may(game_.motion(layer, kind));
    if (is_empty(moving)) return;
    work_ += words_;
    const int offset = geometry_.index(offset_of(kind));
    const Plane taken = always_taken(layer);
    const Plane& room = cells_with_room(offset_of(kind), 1);
    Plane from(words_);
    Plane to(words_);
    for (const Feature object : game_.layers[layer]) {
      if (is_empty(may(object))) continue;
      meter_.charge();
      for (int i = 0; i < words_; ++i) {
        from[i] =
            moving[i] & may(object)[i] & room[i] & ~bits_within(taken, i * kWordBits + offset);
      }
      for (int i = 0; i < words_; ++i) to[i] = bits_within(from, i * kWordBits - offset);
      may_vanish(object, from);
      may_appear(object, to);
    }
  }

  void play_turn() {
    is_late_ = false;
    play_rules(keys_[input_]);
    play_rules(rules_.early);
    for (int layer = 0; layer < game_.layer_count(); ++layer) {
      for (int kind = 0; kind < ordinal(Input::action); ++kind) play_movement(layer, kind);
    }
    is_late_ = true;
    play_rules(rules_.late);
  }

  void simplify(RuleCell& cell) {
    const auto is_never_there = [&](Feature feature) {
      return std::ranges::equal(cells_, may(feature),
                                [](Word cells, Word can) { return (cells & can) == 0; });
    };
    const auto is_always_there = [&](Feature feature) {
      return std::ranges::equal(cells_, must(feature),
                                [](Word cells, Word has) { return (cells & ~has) == 0; });
    };
    std::erase_if(cell.any, [&](Features& choices) {
      Plane unsure = cells_;
      for (const Feature feature : choices) {
        for (int i = 0; i < words_; ++i) unsure[i] &= ~must(feature)[i];
      }
      std::erase_if(choices, is_never_there);
      if (choices.size() == 1) cell.all.push_back(choices.front());
      return choices.size() == 1 || is_empty(unsure);
    });
    std::erase_if(cell.all, is_always_there);
    std::erase_if(cell.set, is_always_there);
    std::erase_if(cell.none, is_never_there);
    std::erase_if(cell.clear, is_never_there);
    const auto can_fail = [&](int layer) {
      return !is_late_ && reach_.can_move(game_, layer, input_);
    };
    if (std::ranges::none_of(cell.rigid_layers, can_fail)) cell.rigid_layers.clear();
  }

  /// Drops useless rules and simplifies the rest. Empty groups stay, because loops index them.
  std::vector<Group> fitted(const std::vector<Group>& groups) {
    std::vector<Group> live;
    live.reserve(groups.size());
    reach_.bytes += heap_bytes(live);
    meter_.charge(heap_bytes(live));
    for (const Group& group : groups) {
      Group& kept = live.emplace_back(
          Group{group.line, {}, group.is_random, group.rigid_tag, group.loop_start});
      for (const Rule& general : group.rules) {
        meter_.charge();
        if (!can_match(general)) continue;
        Rule rule = general;
        bool matters = group.is_random || (rule.commands & ~(rule.is_avoided ? 0 : kNoise)) != 0;
        for_each_matched_cell(rule, [&](RuleCell& cell) {
          simplify(cell);
          matters |= cell.has_effect();
        });
        for (std::size_t count = 0; Bracket & bracket : rule.brackets) {
          for (Run& run : bracket) run.starts = starts_[count++];
        }
        if (!matters) continue;
        // A copy sheds the spare capacity left by simplifying, which is often most of the memory.
        const std::uint64_t bytes = bytes_of(kept.rules.emplace_back(rule));
        reach_.bytes += bytes;
        meter_.charge(bytes);
      }
      kept.rules.shrink_to_fit();
    }
    return live;
  }

  const Game& game_;
  const Rulebook& rules_;
  Meter& meter_;
  Geometry geometry_;
  int words_;
  Reach reach_;
  std::array<Planes, kInputs> moving_;
  std::array<std::vector<Group>, kInputs> keys_;
  Plane empty_plane_;
  std::map<Cell, Plane> rooms_;

  int input_ = 0;
  bool is_late_ = false;
  bool is_widening_ = false;
  std::int64_t work_ = 0;
  std::int64_t clock_ = 0;  // counts changes
  std::vector<std::int64_t> changed_at_;
  std::array<std::unordered_map<const Rule*, std::int64_t>, kInputs> tried_at_;
  std::vector<Plane> starts_;
  Plane cells_;
};

}  // namespace

bool Reach::can_move(const Game& game, int layer, int input) const {
  const auto first = motions[input].begin() + game.motion(layer, 0);
  return std::count(first, first + ordinal(Input::action), true) > 0;
}

Commands Reach::commands() const {
  Commands all = 0;
  for (const Rulebook& book : rules)
    for_each_rule(book, [&](const Rule& rule) { all |= rule.commands; });
  return all;
}

bool Reach::may_be_won(const Game& game) const {
  // A filter can only pass more cells if there are more objects, so `may` and `must` bracket it.
  const auto passing = [](const Planes& planes, const Filter& filter, int word) {
    Word cells = filter.needs_all ? ~Word{0} : 0;
    for (const Feature object : filter.objects)
      cells = filter.needs_all ? cells & planes[object][word] : cells | planes[object][word];
    return cells;
  };
  const auto can_hold = [&](const WinCondition& condition) {
    const WinCondition::Amount amount = condition.amount;
    const auto is_anywhere = [&](const Planes& subjects, const Planes& places, Word flip) {
      return std::ranges::any_of(std::views::iota(0, geometry.size.area()), [&](int cell) {
        const int word = cell / kWordBits;
        return (passing(subjects, condition.subject, word) &
                (passing(places, condition.place, word) ^ flip) & bit(cell % kWordBits)) != 0;
      });
    };
    if (amount == WinCondition::Amount::some) return is_anywhere(may, may, 0);
    if (amount == WinCondition::Amount::no) return !is_anywhere(must, must, 0);
    return !is_anywhere(must, may, ~Word{0});
  };
  return (!game.win_conditions.empty() && std::ranges::all_of(game.win_conditions, can_hold)) ||
         (commands() & kWin) != 0;
}

Planes objects_on(const Game& game, const LevelMap& map) {
  const Geometry geometry{map.symbols.size()};
  Planes objects(game.object_count(), geometry.words());
  for_each_cell(geometry.size, [&](Cell cell) {
    bool has_background = map.background == kNoBackground;
    for (const Feature object : game.symbols[map.symbols[cell]].objects) {
      set_bit(objects[object].data(), geometry.index(cell));
      has_background |= game.layer_of(object) == game.background_layer;
    }
    if (!has_background) set_bit(objects[map.background].data(), geometry.index(cell));
  });
  return objects;
}

Reach find_reach(const Game& game, Geometry geometry, Planes start) {
  Meter meter;
  return find_reach(game, game.rules, geometry, std::move(start), meter);
}

Reach find_reach(const Game& game, const Rulebook& rules, Geometry geometry, Planes start,
                 Meter& meter) {
  return ReachAnalysis(game, rules, geometry, std::move(start), meter).analyse();
}

Reach find_reach_between(const Game& game, Geometry geometry, Planes start, Planes must, Planes may,
                         Meter& meter) {
  ReachAnalysis analysis(game, game.rules, geometry, std::move(start), meter);
  analysis.loosen(std::move(must), std::move(may));
  return std::move(analysis).analyse();
}

std::uint64_t bytes_of(const Rule& rule) {
  std::uint64_t bytes = sizeof rule + heap_bytes(rule.brackets);
  for (const Bracket& bracket : rule.brackets) {
    bytes += heap_bytes(bracket);
    for (const Run& run : bracket) bytes += heap_bytes(run.cells, run.starts);
  }
  for_each_cell_of(rule, [&](const RuleCell& cell) {
    bytes += heap_bytes(cell.all, cell.none, cell.any, cell.clear, cell.set, cell.random_objects,
                        cell.random_layers, cell.rigid_layers);
    for (const Features& choices : cell.any) bytes += heap_bytes(choices);
  });
  return bytes;
}

}  // namespace gridproof::puzzlescript
