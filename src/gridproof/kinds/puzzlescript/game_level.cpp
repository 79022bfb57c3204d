#include "gridproof/kinds/puzzlescript/game_level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/design/frame.hpp"
#include "gridproof/kinds/puzzlescript/design/origin.hpp"
#include "gridproof/kinds/puzzlescript/design/painting.hpp"
#include "gridproof/kinds/puzzlescript/design/write_levels.hpp"
#include "gridproof/kinds/puzzlescript/digest.hpp"
#include "gridproof/kinds/puzzlescript/draw.hpp"
#include "gridproof/kinds/puzzlescript/game_position.hpp"
#include "gridproof/kinds/puzzlescript/read/source.hpp"
#include "gridproof/kinds/puzzlescript/verdict.hpp"

namespace gridproof::puzzlescript {
namespace {

std::vector<Button> buttons_of(Moves moves) {
  std::vector<Button> all;
  for (const std::string& move : moves) {
    const std::vector<Button> buttons = parse_buttons(move);
    if (buttons.empty())
      throw Unsupported(fmt::format("{} is not a move, expected {}", quote(move), kButtonSyntax));
    all.insert(all.end(), buttons.begin(), buttons.end());
  }
  return all;
}

/// Turns "[Door|Key]->[|] sfx0 (unlock)" into "[ Door | Key ] -> [ | ]".
std::string plain_rule(std::string_view text) {
  const std::size_t arrow = std::min(text.find("->"), text.size());
  const std::size_t end = std::min(text.find('(', arrow), text.find("//", arrow));
  std::vector<std::string> words;
  const Line spaced{0, fmt::format("{}", fmt::join(split_words(text.substr(0, end)), " "))};
  for (Token& word : spaced.tokens("[ ] | ->")) {
    if (same_word(word.text, "message")) break;
    const bool is_sound =
        same_word(word.text.substr(0, 3), "sfx") && parse_int(word.text.substr(3));
    if (!is_sound) words.push_back(std::move(word.text));
  }
  return fmt::format("{}", fmt::join(words, " "));
}

class GameLevel final : public Playable,
                        public Explorable,
                        public Scripted,
                        public Variable,
                        public Paintable,
                        public Embedded,
                        public Level {
 public:
  GameLevel(std::shared_ptr<Fitter> fitter, std::size_t index, Variation variation = {})
      : Level(variation.map_in(fitter->game(), index).name,
              {.playable = this,
               .explorable = this,
               .paintable = this,
               .scripted = this,
               .why_not = "a PuzzleScript game has no other format",
               .variable = this,
               .embedded = this}),
        fitter_(std::move(fitter)),
        game_(fitter_->game()),
        index_(index),
        variation_(std::move(variation)) {}

  Solution solve(const SolveOptions& options) const override {
    return find_verdict(*fitter_, index_, variation_, buttons_of(options.after), options);
  }

  std::shared_ptr<const PositionState> start_state(const ReplayOptions& options) const override {
    return start_of_level(*fitter_, index_, variation_, options);
  }

  std::vector<std::string> spelled_out(Moves moves) const override {
    std::vector<std::string> names;
    for (const Button button : buttons_of(moves)) names.push_back(name_of(button));
    return names;
  }

  std::string explore(Budget& budget, const GraphVisitor& visit) const override {
    if (!variation_.avoided.empty())
      throw Unsupported("a level with a rule to avoid can only be solved");
    return explore_level(*fitter_, index_, variation_, budget, visit);
  }

  void for_each_element(const ElementVisitor& visit) const override {
    if (game_.limit) return;
    const auto fitting = fitted();
    for_each_written_rule(fitting->reach, visit);
    for (const auto& [cell, object] : removable_objects(game_, map(), fitting->reach)) {
      Variation variation = variation_;
      variation.removed.emplace_back(cell, object);
      Element element{fmt::format("the {} in row {}, column {}", game_.objects[object].name,
                                  cell.row + 1, cell.col + 1),
                      {},
                      {},
                      cell};
      element.left_out = maker_of(std::move(variation));
      visit(std::move(element));
    }
  }

  std::map<int, std::string> rules() const override {
    std::map<int, std::string> rules;
    for (const auto& [line, text] : game_.rule_texts) rules[line] = plain_rule(text);
    return rules;
  }

  std::string source_with(std::string_view source,
                          std::span<const Level* const> levels) const override {
    return source_with_levels(source, game_, levels);
  }

  Origin origin(const VariationRequest& request, std::string_view source,
                Budget& budget) const override {
    Meter meter(&budget);
    return origin_of_level(*fitter_->fit(index_, {}, meter), index_, request, source, meter);
  }

  gridproof::Palette palette() const override { return palette_of(game_, map()); }

  std::unique_ptr<const Level> painted(const Stroke& stroke) const override {
    auto [game, changed] = painted_map(fitter_->shared_game(), map(), stroke);
    return make_game_level(std::move(game), index_, std::move(changed));
  }

  std::unique_ptr<const Level> resized(Size size) const override {
    return make_game_level(fitter_->shared_game(), index_, resized_map(game_, map(), size));
  }

  std::int64_t last_line() const override { return map().last_line; }

  std::string source_after(std::string_view source, const Level& changed) const override {
    const auto* const other = dynamic_cast<const GameLevel*>(&changed);
    if (other == nullptr) throw Unsupported("that is no level of a PuzzleScript game");
    const auto is_placeable = [&](int symbol) { return !game_.symbols[symbol].text.empty(); };
    if (!std::ranges::all_of(map().symbols.cells(), is_placeable))
      throw Unsupported(
          "this level has a symbol that cannot be placed, which must be mended first");
    return source_with_map(source, game_, map(), other->game_, other->map());
  }

  std::string empty_map(std::string_view source) const override {
    return rows_of(source, game_, cleared_map(game_, map()));
  }

  Scene draw_map() const override {
    return puzzlescript::draw(fitter_->map_alone(index_, variation_).program, {},
                              std::string(kDefaultSeed), View::position);
  }

  std::unique_ptr<const Level> avoiding_rule(int line) const override {
    const auto& rules = game_.rule_texts;
    Variation variation = variation_;
    variation.avoided.insert(line);
    if (rules.contains(line))
      return std::make_unique<GameLevel>(fitter_, index_, std::move(variation));
    if (rules.empty()) throw Unsupported("the game has no rule to avoid");
    const auto nearest = std::ranges::min_element(
        rules, {}, [&](const auto& rule) { return std::abs(rule.first - line); });
    throw Unsupported(fmt::format("line {} holds no rule, expected one that does, such as {}", line,
                                  nearest->first));
  }

  Outline outline() const override {
    const Grid<int>& symbols = map().symbols;
    Outline outline{{}, digest_of_play(game_, map()), game_.digest};
    for (int row = 0; row < symbols.size().rows; ++row) {
      for (const int symbol : symbols.row(row)) outline.board += game_.symbols[symbol].text;
      outline.board += '\n';
    }
    return outline;
  }

  Scene draw(const Solution& shown, View view) const override {
    // If a limit stopped the fitting, drawing must not redo it with no limit, so show only the map.
    if (game_.limit ||
        (shown.verdict == Verdict::unknown && shown.limit && shown.effort.expanded == 0))
      return puzzlescript::draw(fitter_->map_alone(index_, variation_).program, {}, shown.seed,
                                view);
    return puzzlescript::draw(fitted()->program, buttons_of(shown.moves), shown.seed, view);
  }

  Controls controls() const override {
    return {false,
            fmt::format("arrows move{}{}", game_.has_action ? ", space acts" : "",
                        game_.is_realtime ? ", 1 lets time tick" : ""),
            keys_of(game_)};
  }

 private:
  std::shared_ptr<const Fitting> fitted() const { return fitter_->fit(index_, variation_); }
  const LevelMap& map() const { return variation_.map_in(game_, index_); }

  std::function<std::unique_ptr<const Level>()> maker_of(Variation variation) const {
    return [this, variation = std::move(variation)] {
      return std::make_unique<GameLevel>(fitter_, index_, variation);
    };
  }

  void for_each_written_rule(const Reach& reach, const ElementVisitor& visit) const {
    std::set<int> in_play;
    for (const Rulebook& book : reach.rules)
      for_each_rule(book, [&](const Rule& rule) { in_play.insert(rule.line); });
    for (const auto& [line, text] : game_.rule_texts) {
      Element element{fmt::format("the rule on line {}: {}", line, text), {}, line};
      Variation variation = variation_;
      variation.left_out.insert(line);
      if (in_play.contains(line)) element.left_out = maker_of(std::move(variation));
      visit(std::move(element));
    }
  }

  std::shared_ptr<Fitter> fitter_;
  const Game& game_;
  std::size_t index_;
  Variation variation_;
};

}  // namespace

Levels make_game_levels(const std::shared_ptr<const Game>& game) {
  const auto fitter = std::make_shared<Fitter>(game);
  Levels levels;
  for (std::size_t index = 0; index < game->levels.size(); ++index)
    levels.push_back(std::make_unique<GameLevel>(fitter, index));
  return levels;
}

std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index) {
  return std::make_unique<GameLevel>(std::make_shared<Fitter>(std::move(game)), index);
}

std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index,
                                             LevelMap map) {
  return std::make_unique<GameLevel>(
      std::make_shared<Fitter>(std::move(game)), index,
      Variation{{}, {}, std::make_shared<const LevelMap>(std::move(map))});
}

}  // namespace gridproof::puzzlescript
