#include "gridproof/kinds/puzzlescript/game_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/draw.hpp"
#include "gridproof/kinds/puzzlescript/solve/explorer.hpp"
#include "gridproof/kinds/puzzlescript/solve/solver.hpp"

namespace gridproof::puzzlescript {
namespace {

/// Changes to rules, by their lines.
struct Variation {
  std::set<int> left_out;
  std::set<int> avoided;
};

std::shared_ptr<const Game> varied(std::shared_ptr<const Game> game, const Variation& variation) {
  if (variation.left_out.empty() && variation.avoided.empty()) return game;
  auto other = std::make_shared<Game>(*game);
  for_each_group(other->rules, [&](Group& group) {
    std::erase_if(group.rules,
                  [&](const Rule& rule) { return variation.left_out.contains(rule.line); });
    for (Rule& rule : group.rules) rule.is_avoided = variation.avoided.contains(rule.line);
  });
  return other;
}

/// A game, fitted to one of its levels.
struct Fitting {
  Fitting(std::shared_ptr<const Game> whole, std::size_t index)
      : game(std::move(whole)),
        reach(find_reach(*game, {game->levels[index].symbols.size()},
                         objects_on(*game, game->levels[index]))),
        program(*game, reach) {}

  std::shared_ptr<const Game> game;
  Reach reach;
  Program program;
};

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
  GameLevel(std::shared_ptr<const Game> game, std::size_t index, Variation variation = {})
      : Level({}), game_(std::move(game)), index_(index), variation_(std::move(variation)) {}

  Solution solve(const SolveOptions& options) const override {
    Budget budget(options.limits);
    const auto fitting = fitted();
    std::vector<Button> buttons = buttons_of(options.after);
    const auto [outcome, caveat] =
        puzzlescript::solve(fitting->reach, fitting->program, buttons, options, budget);
    Solution solution = solution_from(outcome);
    solution.caveat = caveat;
    if (const std::set<int>& lines = variation_.avoided; !lines.empty()) {
      solution.caveat =
          fmt::format("{} {} barred{}{}",
                      lines.size() == 1 ? "with the rule on line" : "with the rules on lines",
                      fmt::join(lines, ", "), caveat.empty() ? "" : "; ", caveat);
    }
    solution.seed = options.seed;
    if (has_solution(outcome.verdict)) {
      for (const Input input : outcome.moves)
        solution.moves.push_back(name_of(buttons.emplace_back(static_cast<Button>(input))));
      solution.score.length = static_cast<int>(outcome.moves.size());
      if (outcome.verdict == Verdict::optimal) solution.lower_bound = solution.score.length;

      Session session(fitting->program, {options.seed});
      for (const Button button : buttons) {
        if (session.ending() != Ending::won) session.press(button);
      }
      if (session.ending() != Ending::won) throw std::logic_error("the solver's moves do not win");
    }
    solution.seconds = budget.elapsed().count();
    return solution;
  }

  Replay play_out(Moves moves, const ReplayOptions& options) const override {
    Replay replay;
    std::size_t index = index_;
    auto fitting = fitted(true);
    std::optional<Session> session(std::in_place, fitting->program, Machine::Options{options.seed});
    // A message between two levels waits for the player, so play stops there.
    const auto go_on_after_win = [&] {
      while (options.continues && session->ending() == Ending::won &&
             index + 1 < game_->levels.size() &&
             game_->levels[index + 1].entry == game_->levels[index].entry + 1) {
        session.reset();
        fitting = std::make_shared<const Fitting>(fitting->game, ++index);
        session.emplace(fitting->program, Machine::Options{options.seed});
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

  std::vector<std::string> legal_moves(Moves after) const override {
    if (replay(after).status != Status::playing) return {};
    std::vector<std::string> names{"U", "D", "L", "R"};
    if (game_->has_action) names.emplace_back("A");
    return names;
  }

  int lower_bound(Moves) const override { return 0; }

  std::string explore(Budget& budget, const GraphVisitor& visit) const override {
    if (!variation_.avoided.empty())
      throw Unsupported("a level with a rule to avoid can only be solved");
    const auto fitting = fitted();
    return puzzlescript::explore(fitting->reach, fitting->program, budget, visit);
  }

  void for_each_element(const ElementVisitor& visit) const override {
    std::set<int> in_play;
    for (const auto fitting = fitted(); const Rulebook& book : fitting->reach.rules)
      for_each_rule(book, [&](const Rule& rule) { in_play.insert(rule.line); });
    for (const auto& [line, text] : game_->rule_texts) {
      Element element{fmt::format("the rule on line {}: {}", line, text), {}};
      if (in_play.contains(line)) {
        Variation variation = variation_;
        variation.left_out.insert(line);
        element.left_out = [this, variation] {
          return std::make_unique<GameLevel>(game_, index_, variation);
        };
      }
      visit(std::move(element));
    }
  }

  std::unique_ptr<const Level> avoiding_rule(int line) const override {
    const auto& rules = game_->rule_texts;
    Variation variation = variation_;
    variation.avoided.insert(line);
    if (rules.contains(line))
      return std::make_unique<GameLevel>(game_, index_, std::move(variation));
    if (rules.empty()) throw Unsupported("the game has no rule to avoid");
    const auto nearest = std::ranges::min_element(
        rules, {}, [&](const auto& rule) { return std::abs(rule.first - line); });
    throw Unsupported(fmt::format("line {} holds no rule, expected one that does, such as {}", line,
                                  nearest->first));
  }

  Outline outline() const override {
    const Grid<int>& map = game_->levels[index_].symbols;
    Outline outline{{}, game_->digest};
    for (int row = 0; row < map.size().rows; ++row) {
      for (const int symbol : map.row(row)) outline.board += game_->symbols[symbol].text;
      outline.board += '\n';
    }
    return outline;
  }

  Scene draw(const Solution& shown, View view) const override {
    return puzzlescript::draw(fitted()->program, buttons_of(shown.moves), shown.seed, view);
  }

  Controls controls() const override {
    return {false, fmt::format("arrows move{}{}", game_->has_action ? ", space acts" : "",
                               game_->is_realtime ? ", 1 lets time tick" : "")};
  }

  std::optional<std::string> move_for(const Gesture& gesture, Moves) const override {
    if (gesture.type == Gesture::Type::direction)
      return std::string(1, "URDL"[ordinal(gesture.heading)]);
    if (gesture.type == Gesture::Type::action && game_->has_action) return "A";
    return gesture.number == 1 && game_->is_realtime ? std::optional<std::string>("tick")
                                                     : std::nullopt;
  }

  void write_table(TextWriter&) const override { refuse_conversion(); }
  std::vector<std::string> beyond_contest() const override { return {"rules of its own"}; }
  void write_contest(TextWriter&) const override { refuse_conversion(); }

 private:
  [[noreturn]] static void refuse_conversion() {
    throw Unsupported("a PuzzleScript game has no other format");
  }

  /// A fitting can be large, so only a level that is being played by hand keeps its own.
  std::shared_ptr<const Fitting> fitted(bool is_kept = false) const {
    const std::scoped_lock lock(mutex_);
    auto fitting =
        kept_ ? kept_ : std::make_shared<const Fitting>(varied(game_, variation_), index_);
    if (is_kept) kept_ = fitting;
    return fitting;
  }

  std::shared_ptr<const Game> game_;
  std::size_t index_;
  Variation variation_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Fitting> kept_;
};

}  // namespace

std::unique_ptr<const Level> make_game_level(std::shared_ptr<const Game> game, std::size_t index) {
  return std::make_unique<GameLevel>(std::move(game), index);
}

}  // namespace gridproof::puzzlescript
