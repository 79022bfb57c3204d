#include "gridproof/kinds/puzzlescript/game_position.hpp"

#include <fmt/format.h>

#include "gridproof/base/text.hpp"
#include "gridproof/kinds/puzzlescript/draw.hpp"
#include "gridproof/kinds/puzzlescript/occupancy.hpp"

namespace gridproof::puzzlescript {
namespace {

Grid<std::vector<std::string>> names_on(const Board& board) {
  Grid<std::vector<std::string>> names(board.program().geometry.size);
  const Occupancy occupancy(board);
  for_each_cell(names.size(), [&](Cell cell) {
    names[cell].reserve(occupancy[cell].size());
    for (const Feature object : occupancy[cell])
      names[cell].push_back(board.program().game.objects[object].name);
    std::ranges::sort(names[cell]);
  });
  return names;
}

std::string describe_players(const Board& board) {
  const Program& program = board.program();
  std::vector<Word> players(board.words());
  for (int word = 0; word < board.words(); ++word)
    players[word] = board.passing(program.player, word);
  std::vector<Cell> cells;
  for_each_bit(players, [&](int index) { cells.push_back(program.cells[index]); });
  if (cells.size() != 1) return counted(std::ssize(cells), "player");
  return fmt::format("the player is in row {}, column {}", cells[0].row + 1, cells[0].col + 1);
}

/// A machine is costly to set up, so the positions of one level share one under a mutex.
struct SharedSession {
  SharedSession(Fitter& source, std::size_t level, Variation changes, ReplayOptions how)
      : fitter(source), index(level), variation(std::move(changes)), options(std::move(how)) {}

  Fitter& fitter;
  std::size_t index;
  Variation variation;
  ReplayOptions options;
  Meter meter{options.budget};
  std::shared_ptr<const Fitting> fitting = fitter.fit(index, variation, meter);
  Session session{fitting->program, {options.seed, options.budget}};
  std::mutex mutex;
};

class GamePosition final : public PositionState {
 public:
  explicit GamePosition(std::shared_ptr<SharedSession> shared)
      : shared_(std::move(shared)), first_level_(shared_->index) {
    save_state();
  }

  Step play(Moves moves) const override {
    const auto lock = lock_and_load(now_);
    auto next = std::make_shared<GamePosition>(*this);
    Step step{next, 0, {}};
    for (; step.played < moves.size() && next->status() != Status::won; ++step.played) {
      step.refusal = next->try_move(moves[step.played], step.played + 1);
      if (step.refusal) break;
    }
    return step;
  }

  Status status() const override {
    if (never_rests(now_.ending)) return Status::lost;
    return now_.ending == Ending::won ? Status::won : Status::playing;
  }

  Score score() const override { return {presses_, {}}; }
  int lower_bound() const override { return 0; }

  void describe(Replay& replay) const override {
    const auto lock = lock_and_load(now_);
    const Board& board = shared_->session.machine().board();
    const std::size_t index = shared_->index;
    replay.position = (index != first_level_ ? fmt::format("in level {}, ", index + 1) : "") +
                      describe_players(board);
    replay.cells = names_on(board);
  }

  MoveList legal_moves() const override {
    return status() == Status::playing ? keys_of(game()) : MoveList();
  }

  std::string key() const override {
    const std::span<const Word> words = now_.position;
    std::string bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
    return bytes += word(status());
  }

  Observation observe() const override {
    const auto lock = lock_and_load(now_);
    const Board& board = shared_->session.machine().board();
    const Program& program = board.program();
    Observation seen(program.geometry.size);
    for (Feature object = 0; object < game().object_count(); ++object) {
      const Word* const plane = board.plane(program.plane_of[object]);
      seen.add(game().objects[object].name,
               [&](Cell cell) { return test_bit(plane, program.geometry.index(cell)); });
    }
    return seen;
  }

  std::optional<std::string> move_for(const Gesture& gesture) const override {
    if (gesture.type == Gesture::Type::direction)
      return std::string(1, "URDL"[ordinal(gesture.heading)]);
    if (gesture.type == Gesture::Type::action && game().has_action) return "A";
    if (gesture.number == 1 && game().is_realtime) return "tick";
    return std::nullopt;
  }

  bool is_unchanged() const override {
    return last_ && status() == Status::playing && now_.position == before_.position;
  }

  Scene draw(View view) const override {
    const auto lock = lock_and_load(last_ ? before_ : now_);
    if (!last_) return puzzlescript::draw(shared_->session, {}, presses_, view);
    return puzzlescript::draw(shared_->session, {&*last_, 1}, presses_ - 1, view);
  }

  Scene draw_moves(Moves moves, View view) const override {
    std::vector<Button> buttons;
    for (const std::string& move : moves.first(play(moves).played))
      std::ranges::copy(parse_buttons(move), std::back_inserter(buttons));
    const auto lock = lock_and_load(now_);
    return puzzlescript::draw(shared_->session, buttons, presses_, view);
  }

 private:
  const Game& game() const { return shared_->fitter.game(); }

  /// Loads a snapshot into the shared session, which keeps it while the lock is held.
  std::unique_lock<std::mutex> lock_and_load(const Session::Snapshot& snapshot) const {
    std::unique_lock lock(shared_->mutex);
    shared_->session.load(snapshot);
    return lock;
  }

  /// One name may stand for several buttons, as "RRUL" does.
  std::optional<Refusal> try_move(const std::string& name, std::size_t number) {
    const std::vector<Button> buttons = parse_buttons(name);
    if (buttons.empty())
      return Refusal{number, name, "is not a move, expected " + std::string(kButtonSyntax), false};
    for (const Button button : buttons) {
      if (status() == Status::won) break;
      if (button == Button::tick && shared_->options.is_strict && !game().is_realtime)
        return Refusal{number, name, "never comes, as the game has no realtime_interval"};
      Session& session = shared_->session;
      if (!session.is_stuck()) session.press(button);
      if (session.is_stuck()) {
        session.save(now_);
        return Refusal{number, name, "is caught in an again chain that does not end"};
      }
      ++presses_;
      last_ = button;
      std::swap(before_, now_);
      save_state();
    }
    return std::nullopt;
  }

  /// Saves the session. With `ReplayOptions::continues`, a win first leads on to the next level.
  void save_state() {
    while (shared_->options.continues && shared_->session.ending() == Ending::won &&
           has_next_level()) {
      const Variation of_rules{shared_->variation.left_out, shared_->variation.avoided};
      shared_ = std::make_shared<SharedSession>(shared_->fitter, shared_->index + 1, of_rules,
                                                shared_->options);
      last_.reset();
    }
    shared_->session.save(now_);
  }

  /// A message between two levels waits for the player, so play stops there.
  bool has_next_level() const {
    const std::size_t index = shared_->index;
    const auto& levels = game().levels;
    return index + 1 < levels.size() && levels[index + 1].entry == levels[index].entry + 1;
  }

  std::shared_ptr<SharedSession> shared_;
  std::size_t first_level_;
  Session::Snapshot now_;
  // The last move is drawn by pressing its button again in the state before it.
  std::optional<Button> last_;
  Session::Snapshot before_;
  int presses_ = 0;
};

}  // namespace

MoveList keys_of(const Game& game) {
  MoveList names{"U", "D", "L", "R"};
  if (game.has_action) names.emplace_back("A");
  return names;
}

std::shared_ptr<const PositionState> start_of_level(Fitter& fitter, std::size_t index,
                                                    const Variation& variation,
                                                    const ReplayOptions& options) {
  return std::make_shared<GamePosition>(
      std::make_shared<SharedSession>(fitter, index, variation, options));
}

}  // namespace gridproof::puzzlescript
