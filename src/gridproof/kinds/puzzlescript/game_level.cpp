#include "gridproof/kinds/puzzlescript/game_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/digest.hpp"
#include "gridproof/kinds/puzzlescript/draw.hpp"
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

Grid<std::vector<std::string>> names_on(const Board& board) {
  Grid<std::vector<std::string>> names(board.program().geometry.size);
  for_each_cell(names.size(), [&](Cell cell) {
    for (const Feature object : board.objects_at(cell))
      names[cell].push_back(board.program().game.objects[object].name);
    std::ranges::sort(names[cell]);
  });
  return names;
}

std::string whereabouts(const Board& board) {
  const Program& program = board.program();
  std::vector<Word> players(board.words());
  for (int word = 0; word < board.words(); ++word)
    players[word] = board.passing(program.player, word);
  std::vector<Cell> cells;
  for_each_bit(players, [&](int index) { cells.push_back(program.cells[index]); });
  if (cells.size() != 1) return counted(std::ssize(cells), "player");
  return fmt::format("the player is in row {}, column {}", cells[0].row + 1, cells[0].col + 1);
}

class GameLevel final : public Level {
 public:
  GameLevel(std::shared_ptr<Fitter> fitter, std::size_t index, Variation variation = {})
      : Level(fitter->game().levels[index].name),
        fitter_(std::move(fitter)),
        game_(fitter_->game()),
        index_(index),
        variation_(std::move(variation)) {}

  Solution solve(const SolveOptions& options) const override {
    return find_verdict(*fitter_, index_, variation_, buttons_of(options.after), options);
  }

  Replay play_out(Moves moves, const ReplayOptions& options) const override {
    Replay replay;
    std::size_t index = index_;
    Meter meter(options.budget);
    const Machine::Options how{options.seed, options.budget};
    auto fitting = fitter_->fit(index, variation_, meter);
    std::optional<Session> session(std::in_place, fitting->program, how);
    // A message between two levels waits for the player, so play stops there.
    const auto go_on_after_win = [&] {
      while (options.continues && session->ending() == Ending::won &&
             index + 1 < game_.levels.size() &&
             game_.levels[index + 1].entry == game_.levels[index].entry + 1) {
        session.reset();
        fitting = fitter_->fit(++index, variation_, meter);
        session.emplace(fitting->program, how);
      }
    };
    go_on_after_win();
    for (; replay.played < moves.size() && session->ending() != Ending::won && !replay.refusal;
         replay.played += replay.refusal ? 0 : 1) {
      const std::string& move = moves[replay.played];
      const std::vector<Button> buttons = parse_buttons(move);
      if (buttons.empty())
        replay.refusal = {replay.played + 1, move,
                          "is not a move, expected " + std::string(kButtonSyntax), false};
      for (const Button button : buttons) {
        if (session->ending() == Ending::won) break;
        if (button == Button::tick && options.is_strict && !game_.is_realtime) {
          replay.refusal = {replay.played + 1, move,
                            "never comes, as the game has no realtime_interval", true};
          break;
        }
        if (!session->is_stuck()) session->press(button);
        if (session->is_stuck()) {
          replay.refusal = {replay.played + 1, move,
                            "is caught in an again chain that does not end", true};
          break;
        }
        ++replay.score.length;
        go_on_after_win();
      }
    }
    if (session->ending() == Ending::won) replay.status = Status::won;
    if (session->is_stuck()) replay.status = Status::lost;
    replay.position = (index != index_ ? fmt::format("in level {}, ", index + 1) : "") +
                      whereabouts(session->machine().board());
    replay.cells = names_on(session->machine().board());
    return replay;
  }

  std::vector<std::string> spelled_out(Moves moves) const override {
    std::vector<std::string> names;
    for (const Button button : buttons_of(moves)) names.push_back(name_of(button));
    return names;
  }

  std::vector<std::string> legal_moves(Moves after) const override {
    if (replay(after).status != Status::playing) return {};
    std::vector<std::string> names{"U", "D", "L", "R"};
    if (game_.has_action) names.emplace_back("A");
    return names;
  }

  int lower_bound(Moves) const override { return 0; }

  std::string explore(Budget& budget, const GraphVisitor& visit) const override {
    if (!variation_.avoided.empty())
      throw Unsupported("a level with a rule to avoid can only be solved");
    return explore_level(*fitter_, index_, variation_, budget, visit);
  }

  void for_each_element(const ElementVisitor& visit) const override {
    if (game_.limit) return;
    std::set<int> in_play;
    for (const auto fitting = fitted(); const Rulebook& book : fitting->reach.rules)
      for_each_rule(book, [&](const Rule& rule) { in_play.insert(rule.line); });
    for (const auto& [line, text] : game_.rule_texts) {
      Element element{fmt::format("the rule on line {}: {}", line, text), {}};
      if (in_play.contains(line)) {
        Variation variation = variation_;
        variation.left_out.insert(line);
        element.left_out = [this, variation] {
          return std::make_unique<GameLevel>(fitter_, index_, variation);
        };
      }
      visit(std::move(element));
    }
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
    const Grid<int>& map = game_.levels[index_].symbols;
    Outline outline{{}, digest_of_play(game_, index_), game_.digest};
    for (int row = 0; row < map.size().rows; ++row) {
      for (const int symbol : map.row(row)) outline.board += game_.symbols[symbol].text;
      outline.board += '\n';
    }
    return outline;
  }

  Scene draw(const Solution& shown, View view) const override {
    // The limits may have stopped even the fitting, which a picture must not then do after all.
    if (game_.limit ||
        (shown.verdict == Verdict::unknown && shown.limit && shown.effort.expanded == 0))
      return puzzlescript::draw(fitter_->map_alone(index_).program, {}, shown.seed, view);
    return puzzlescript::draw(fitted()->program, buttons_of(shown.moves), shown.seed, view);
  }

  Controls controls() const override {
    return {false, fmt::format("arrows move{}{}", game_.has_action ? ", space acts" : "",
                               game_.is_realtime ? ", 1 lets time tick" : "")};
  }

  std::optional<std::string> move_for(const Gesture& gesture, Moves) const override {
    if (gesture.type == Gesture::Type::direction)
      return std::string(1, "URDL"[ordinal(gesture.heading)]);
    if (gesture.type == Gesture::Type::action && game_.has_action) return "A";
    return gesture.number == 1 && game_.is_realtime ? std::optional<std::string>("tick")
                                                    : std::nullopt;
  }

  void write_table(TextWriter&) const override { refuse_conversion(); }
  std::vector<std::string> beyond_contest() const override { return {"rules of its own"}; }
  void write_contest(TextWriter&) const override { refuse_conversion(); }

 private:
  [[noreturn]] static void refuse_conversion() {
    throw Unsupported("a PuzzleScript game has no other format");
  }

  std::shared_ptr<const Fitting> fitted() const { return fitter_->fit(index_, variation_); }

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

}  // namespace gridproof::puzzlescript
