#include "gridproof/kinds/puzzlescript/compile/compile.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/compile/lower.hpp"
#include "gridproof/kinds/puzzlescript/compile/ways_to_win.hpp"
#include "gridproof/kinds/puzzlescript/fit/reach.hpp"
#include "gridproof/kinds/puzzlescript/read/sections.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::puzzlescript {
namespace {

void mark_loops(std::vector<Group>& groups, const std::vector<Loop>& loops, Remarks& remarks) {
  for (const Loop& loop : loops) {
    const auto first = std::ranges::lower_bound(groups, loop.first_line, {}, &Group::line);
    const auto end = std::ranges::lower_bound(groups, loop.last_line, {}, &Group::line);
    if (first != end) std::prev(end)->loop_start = static_cast<int>(first - groups.begin());
    const auto splits = [&](auto next, std::int64_t line) {
      return next != groups.begin() && std::prev(next)->rules.back().line > line;
    };
    if (splits(first, loop.first_line) || splits(end, loop.last_line))
      remarks.error({loop.first_line, 1}, "a loop cannot start or end inside a group of rules");
  }
}

/// Lines that are joined by + make one group, or two if only some of them are late.
class RulebookBuilder {
 public:
  /// Building also adds to `game.crowded_layers`.
  RulebookBuilder(Game& game, const Vocabulary& names, Remarks& remarks, Budget& budget)
      : game_(game), remarks_(remarks), meter_(&budget), expander_(game, names, remarks) {}

  Rulebook build(const WrittenRules& written) && {
    for (const WrittenRule& rule : written.rules) {
      if (rule.joins_previous && group_line_ == 0)
        remarks_.error(rule.place, "there is no earlier rule for + to join");
      if (!rule.joins_previous || group_line_ == 0) group_line_ = rule.place.line;
      if (rule.is_random && group_line_ != rule.place.line)
        remarks_.error(rule.place, "only a group's first rule can make it random");
      add(rule);
    }
    mark_loops(book_.early, written.loops, remarks_);
    mark_loops(book_.late, written.loops, remarks_);
    return std::move(book_);
  }

 private:
  std::vector<Rule> rules_of(const WrittenRule& written) {
    std::vector<Rule> rules;
    Meter variants_meter(meter_.budget());
    const std::vector<Variant> variants = expander_.expand(written, &variants_meter);
    for (const Variant& variant : variants) {
      auto rule = lower(game_, written, variant, remarks_);
      if (!rule) continue;
      // A growing vector can hold room for two more copies of the `Rule` struct itself.
      meter_.charge(bytes_of(*rule) + 2 * sizeof(Rule));
      rules.push_back(std::move(*rule));
      game_.crowded_layers.merge(layers_named_twice(game_, variant, &WrittenCell::right));
    }
    if (!rules.empty() || variants.empty()) return rules;

    remarks_.drop_rule(written.place);
    const bool overlaps = std::ranges::any_of(variants, [&](const Variant& variant) {
      return !layers_named_twice(game_, variant, &WrittenCell::left).empty() &&
             !needs_what_it_excludes(variant);
    });
    // The official engine counts only an overlap on a layer as an error.
    remarks_.error(written.place,
                   overlaps ? "this rule can never match: a cell needs two things of one layer"
                            : "this rule can never match: a cell's tests contradict each other",
                   overlaps ? 1 : 0);
    return rules;
  }

  void add(const WrittenRule& written) {
    std::vector<Rule> rules = rules_of(written);
    if (rules.empty()) return;

    // A group takes its line, and whether it is random, from its first rule that is not left out.
    std::vector<Group>& groups = written.is_late ? book_.late : book_.early;
    if (groups.empty() || groups.back().line < group_line_)
      groups.push_back({rules.front().line, {}, written.is_random, 0, {}});
    Group& group = groups.back();
    std::ranges::move(rules, std::back_inserter(group.rules));
    if (!written.is_rigid || group.rigid_tag != 0) return;
    group.rigid_tag = ++rigid_groups_;
    if (rigid_groups_ == kMostRigidGroups + 1)
      remarks_.fail(written.place, "too many rigid groups, expected at most 30");
  }

  static constexpr int kMostRigidGroups = 30;

  Game& game_;
  Remarks& remarks_;
  Meter meter_;
  RuleExpander expander_;
  Rulebook book_;
  std::int64_t group_line_ = 0;  // the line on which the latest group starts
  int rigid_groups_ = 0;
};

void build_rules(const WrittenRules& written, const Vocabulary& names, Game& game, Remarks& remarks,
                 const Limits& limits) {
  Budget budget(limits);
  game.limit = run_within_limits([&] {
    game.rules = RulebookBuilder(game, names, remarks, budget).build(written);
    // The first pass assumed that each layer holds one object. If that was wrong, compile again.
    if (game.crowded_layers.empty()) return;
    game.rules = {};
    game.rules = RulebookBuilder(game, names, remarks, budget).build(written);
  });
  game.dropped_rules.assign(remarks.dropped_rules().begin(), remarks.dropped_rules().end());
}

void check_error_count(const Remarks& remarks) {
  constexpr int kMostErrors = 5;
  const std::optional<InputError>& first = remarks.first_error();
  if (!first || remarks.error_count() <= kMostErrors || remarks.fatal()) return;
  throw InputError(first->place(),
                   fmt::format("expected at most {} errors, as the official engine refuses a game "
                               "with more, but this is the first of {}: {}",
                               kMostErrors, remarks.error_count(), first->what()));
}

void record_source(std::string_view text, const WrittenRules& written, Place levels, Game& game) {
  const std::vector<std::string_view> lines = split(text, '\n');
  for (const WrittenRule& rule : written.rules) {
    const auto line = static_cast<int>(rule.place.line);
    game.rule_texts[line] = trim(lines.at(line - 1));
  }
  game.digest = digest_of(text.substr(0, lines.at(levels.line - 1).data() - text.data()));
}

/// Fitting a game to a level takes about ten bit planes for each feature, and one for each rule.
void check_size(const Game& game, Place place) {
  constexpr std::int64_t kMostBits = 2'000'000'000;
  std::int64_t planes = 10 * std::int64_t{game.feature_count()};
  for_each_group(game.rules, [&](const Group& group) { planes += std::ssize(group.rules); });
  for (const LevelMap& map : game.levels) {
    if (planes * map.symbols.size().area() <= kMostBits) continue;
    throw InputError(place, fmt::format("a level is too large for a game with this many objects "
                                        "and rules, expected at most {} cells",
                                        kMostBits / planes));
  }
}

}  // namespace

std::optional<Game> compile(std::string_view text, Remarks& remarks, const Limits& limits) {
  constexpr std::size_t kLongestSource = std::size_t{8} << 20;
  Game game;
  try {
    if (text.size() > kLongestSource)
      throw InputError({}, "the game is too long, expected at most 8 MiB");
    const Source source(text, remarks);
    const Vocabulary names(source, read_prelude(source, game, remarks), game, remarks);
    check_sounds(source, names, remarks);
    const WrittenRules written = read_rules(source, names, remarks);
    read_win_conditions(source, names, game, remarks);
    read_levels(source, names, game, remarks);
    build_rules(written, names, game, remarks, limits);
    check_error_count(remarks);
    if (remarks.fatal()) return std::nullopt;
    if (!game.limit)
      check_ways_to_win(written, source.place_of(Section::win_conditions), game, remarks);
    record_source(text, written, source.place_of(Section::levels), game);
    check_size(game, source.place_of(Section::levels));
  } catch (const InputError& error) {
    remarks.fail(error.place(), error.what());
  }
  return remarks.fatal() ? std::nullopt : std::optional(std::move(game));
}

}  // namespace gridproof::puzzlescript
