#include "gridproof/kinds/puzzlescript/prune/abstract_rule.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gridproof/kinds/puzzlescript/prune/cell_tests.hpp"

namespace gridproof::puzzlescript {
namespace {

bool has_one_of(Content content, const Features& features) {
  return std::ranges::any_of(features, [&](Feature feature) {
    return feature == content.object || feature == content.motion;
  });
}

/// Whether the clause matches only where it takes an object that passes `test`.
bool surely_takes(const Clause& clause, auto test) {
  return std::ranges::any_of(clause.any, [&](const Features& list) {
    return std::ranges::all_of(list, [&](Feature f) { return test(f) && clause.takes({f}); });
  });
}

class ScriptWriter {
 public:
  ScriptWriter(const Game& game, const Reach& reach, Features player, Meter& meter)
      : game_(game), reach_(reach), player_(std::move(player)), meter_(meter) {}

  /// Returns nothing if a rule could make a second player.
  std::optional<AbstractGame> write() && {
    std::vector<AbstractScript> scripts;
    for (const Rulebook& book : reach_.rules) {
      AbstractScript& script = scripts.emplace_back();
      add_stage(book.opening, script.early);
      add_stage(book.early, script.early);
      add_stage(book.late, script.late);
    }
    if (can_add_player_) return std::nullopt;
    return AbstractGame{std::move(player_), std::move(scripts)};
  }

 private:
  bool is_player(Feature feature) const { return lists(player_, feature); }

  void add_stage(const std::vector<Group>& groups, std::vector<AbstractGroup>& stage) {
    int loops_start = static_cast<int>(groups.size());
    int loops_end = 0;
    for (int index = 0; const Group& group : groups) {
      ++index;
      if (!group.loop_start) continue;
      loops_start = std::min(loops_start, *group.loop_start);
      loops_end = index;
    }
    for (int index = 0; index < std::ssize(groups); ++index) {
      const Group& group = groups[index];
      if (index <= loops_start || index >= loops_end)
        stage.push_back({{}, index < loops_start && !group.is_random && group.rigid_tag == 0});
      for (const Rule& rule : group.rules) stage.back().rules.push_back(abstract(rule));
    }
    std::erase_if(stage, [](const AbstractGroup& group) { return group.rules.empty(); });
  }

  AbstractRule abstract(const Rule& rule) {
    meter_.charge(2 * bytes_of(rule));
    AbstractRule result{rule.direction, {}, rule.commands, can_overwrite_itself(game_, rule)};
    int players_set = 0;
    bool takes_player = false;
    for (const Bracket& bracket : rule.brackets) {
      std::vector<AbstractRun>& runs = result.brackets.emplace_back();
      for (const Run& run : bracket) {
        std::vector<Clause> clauses = clauses_of(run, rule.direction);
        if (!result.can_overwrite_itself) choose_donors(clauses);
        for (const Clause& clause : clauses) {
          players_set += is_player(clause.set.object) ? 1 : 0;
          takes_player |= surely_takes(clause, [&](Feature f) { return is_player(f); });
        }
        runs.push_back({run.starts, std::move(clauses)});
      }
    }
    can_add_player_ |= players_set > (takes_player ? 1 : 0);
    result.can_remove_player = players_set == 0 || result.can_overwrite_itself;
    return result;
  }

  std::vector<Clause> clauses_of(const Run& run, Heading direction) const {
    std::vector<Clause> clauses;
    for (int offset = 0; const RuleCell& cell : run.cells) {
      std::map<int, Clause> by_layer;
      const auto clause_of = [&](Feature f) -> Clause& { return by_layer[game_.layer_of(f)]; };
      for (const Feature feature : cell.all) clause_of(feature).any.push_back({feature});
      for (const Features& list : cell.any) clause_of(list.front()).any.push_back(list);
      for (const Feature feature : cell.none) clause_of(feature).none.push_back(feature);
      for (const Feature feature : cell.clear) clause_of(feature).clear.push_back(feature);
      for (const Feature feature : cell.set) {
        Content& set = clause_of(feature).set;
        (game_.is_object(feature) ? set.object : set.motion) = feature;
      }
      for (auto& [layer, clause] : by_layer) {
        clause.offset = offset;
        clause.layer = layer;
        clauses.push_back(std::move(clause));
      }
      offset += reach_.geometry.index(step(direction));
    }
    // Those with the most tests are the likeliest to fail.
    std::ranges::stable_sort(clauses, std::greater(), [](const Clause& c) { return c.any.size(); });
    return clauses;
  }

  /// An object that is set comes from a clause that takes the same object, or else from what it
  /// overwrites.
  void choose_donors(std::vector<Clause>& clauses) const {
    for (const bool is_in_place : {false, true}) {
      for (Clause& heir : clauses) {
        if (!heir.set.has_object() || is_player(heir.set.object) || heir.donor) continue;
        const auto is_like = [&](Feature feature) { return feature == heir.set.object; };
        const auto donor = std::ranges::find_if(clauses, [&](const Clause& clause) {
          return !clause.is_donor &&
                 (is_in_place ? &clause == &heir : surely_takes(clause, is_like));
        });
        if (donor == clauses.end()) continue;
        donor->is_donor = true;
        heir.donor = static_cast<int>(donor - clauses.begin());
      }
    }
  }

  const Game& game_;
  const Reach& reach_;
  Features player_;
  Meter& meter_;
  bool can_add_player_ = false;
};

}  // namespace

bool Clause::accepts(Content content) const {
  return std::ranges::all_of(any,
                             [&](const Features& list) { return has_one_of(content, list); }) &&
         !has_one_of(content, none);
}

bool Clause::takes(Content content) const {
  return content.has_object() && (set.has_object() || lists(clear, content.object));
}

Content Clause::after(Content content) const {
  const auto part = [&](Feature before, Feature written) {
    return written != kNoFeature || lists(clear, before) ? written : before;
  };
  return {part(content.object, set.object), part(content.motion, set.motion)};
}

std::optional<AbstractGame> abstract_game(const Game& game, const Reach& reach, const Planes& start,
                                          Meter& meter) {
  bool is_supported = game.crowded_layers.empty();
  for (const Rulebook& book : reach.rules) {
    for_each_rule(book, [&](const Rule& rule) {
      for_each_cell_of(rule, [&](const RuleCell& cell) { is_supported &= !cell.is_random(); });
    });
  }
  if (!is_supported) return std::nullopt;
  int players = 0;
  for (const Feature object : game.player.objects)
    for_each_bit(start[object], [&](int) { ++players; });
  if (players == 1) {
    if (auto found = ScriptWriter(game, reach, game.player.objects, meter).write()) return found;
  }
  return ScriptWriter(game, reach, {}, meter).write();
}

}  // namespace gridproof::puzzlescript
