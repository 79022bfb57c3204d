#undef GRIDPROOF_OWN_CODE  // this file is where the old members are called
#include "gridproof/model/level.hpp"

namespace gridproof::compat {
namespace {

constexpr const char* kCannot = "this kind of level cannot do that";
constexpr const char* kCannotPaint = "this kind is edited only as text";

}  // namespace

/// A position of a level that knows only lists of moves, so each step replays them all.
class LevelMembers::ReplayedState final : public PositionState {
 public:
  ReplayedState(const LevelMembers& level, ReplayOptions options, MoveList moves)
      : level_(level),
        options_(std::move(options)),
        moves_(std::move(moves)),
        replay_(level.play_out(moves_, options_)) {
    moves_.resize(replay_.played);
  }

  Step play(Moves moves) const override {
    MoveList all = moves_;
    all.insert(all.end(), moves.begin(), moves.end());
    auto next = std::make_shared<ReplayedState>(level_, options_, std::move(all));
    Step step{next, next->moves_.size() - moves_.size(), next->replay_.refusal};
    if (step.refusal) step.refusal->number -= moves_.size();
    return step;
  }

  Status status() const override { return replay_.status; }
  Score score() const override { return replay_.score; }
  MoveList legal_moves() const override { return level_.legal_moves(moves_); }
  int lower_bound() const override { return level_.lower_bound(moves_); }

  void describe(Replay& replay) const override {
    replay.position = replay_.position;
    replay.cells = replay_.cells;
  }

  std::optional<std::string> move_for(const Gesture& gesture) const override {
    return level_.move_for(gesture, moves_);
  }

  Scene draw(View view) const override {
    Solution shown;
    shown.moves = moves_;
    shown.seed = options_.seed;
    return level_.level().draw(shown, view);
  }

 private:
  const LevelMembers& level_;
  ReplayOptions options_;
  MoveList moves_;
  Replay replay_;
};

class LevelMembers::Adapter final : public Playable,
                                    public Explorable,
                                    public Paintable,
                                    public Writable,
                                    public Scripted {
 public:
  explicit Adapter(const LevelMembers& level) : level_(level) {}

  std::shared_ptr<const PositionState> start_state(const ReplayOptions& options) const override {
    return std::make_shared<ReplayedState>(level_, options, MoveList());
  }
  Controls controls() const override { return level_.controls(); }
  std::string explore(Budget& budget, const GraphVisitor& visit) const override {
    return level_.explore(budget, visit);
  }
  void for_each_element(const ElementVisitor& visit) const override {
    level_.for_each_element(visit);
  }
  Palette palette() const override { return level_.palette(); }
  std::unique_ptr<const Level> painted(const Stroke& stroke) const override {
    return level_.painted(stroke);
  }
  std::unique_ptr<const Level> resized(Size size) const override { return level_.resized(size); }
  void write_table(TextWriter& out) const override { level_.write_table(out); }
  std::vector<std::string> beyond_contest() const override { return level_.beyond_contest(); }
  void write_contest(TextWriter& out) const override { level_.write_contest(out); }
  std::span<const MoveList> stored_solutions() const override { return level_.stored_solutions(); }
  std::unique_ptr<const Level> avoiding_rule(int line) const override {
    return level_.avoiding_rule(line);
  }

 private:
  const LevelMembers& level_;
};

LevelMembers::LevelMembers() = default;
LevelMembers::~LevelMembers() = default;

Abilities LevelMembers::adapt_members() {
  adapter_ = std::make_unique<Adapter>(*this);
  return {adapter_.get(), adapter_.get(), adapter_.get(), adapter_.get(), adapter_.get()};
}

const Level& LevelMembers::level() const { return static_cast<const Level&>(*this); }

/// An adapted level that leaves a member as it is would otherwise go round in a circle.
const Level& LevelMembers::level_with_own_abilities(const char* why_not) const {
  if (adapter_) throw Unsupported(why_not);
  return level();
}

Position LevelMembers::position_after(Moves moves) const {
  Position position = level_with_own_abilities(kCannot).start();
  if (const auto refusal = position.play(moves))
    throw Unsupported("move " + std::to_string(refusal->number) + ' ' + refusal->reason);
  return position;
}

Replay LevelMembers::play_out(Moves moves, const ReplayOptions& options) const {
  return level_with_own_abilities(kCannot).replay(moves, options);
}

MoveList LevelMembers::legal_moves(Moves after) const {
  return position_after(after).legal_moves();
}

int LevelMembers::lower_bound(Moves after) const { return position_after(after).lower_bound(); }

std::optional<std::string> LevelMembers::move_for(const Gesture& gesture, Moves after) const {
  return position_after(after).move_for(gesture);
}

Controls LevelMembers::controls() const {
  return level_with_own_abilities(kCannot).playable().controls();
}

std::string LevelMembers::explore(Budget& budget, const GraphVisitor& visit) const {
  return level_with_own_abilities(kCannot).explorable().explore(budget, visit);
}

void LevelMembers::for_each_element(const ElementVisitor& visit) const {
  level_with_own_abilities(kCannot).explorable().for_each_element(visit);
}

std::unique_ptr<const Level> LevelMembers::avoiding_rule(int line) const {
  return level_with_own_abilities("only a game with rules of its own has one to avoid")
      .scripted()
      .avoiding_rule(line);
}

Palette LevelMembers::palette() const {
  const Paintable* const paintable = level().abilities().paintable;
  return paintable != nullptr && !adapter_ ? paintable->palette() : Palette();
}

std::unique_ptr<const Level> LevelMembers::painted(const Stroke& stroke) const {
  return level_with_own_abilities(kCannotPaint).paintable().painted(stroke);
}

std::unique_ptr<const Level> LevelMembers::resized(Size size) const {
  return level_with_own_abilities(kCannotPaint).paintable().resized(size);
}

std::span<const MoveList> LevelMembers::stored_solutions() const {
  const Writable* const writable = level().abilities().writable;
  return writable != nullptr && !adapter_ ? writable->stored_solutions()
                                          : std::span<const MoveList>();
}

void LevelMembers::write_table(TextWriter& out) const {
  level_with_own_abilities(kCannot).writable().write_table(out);
}

std::vector<std::string> LevelMembers::beyond_contest() const {
  return level_with_own_abilities(kCannot).writable().beyond_contest();
}

void LevelMembers::write_contest(TextWriter& out) const {
  level_with_own_abilities(kCannot).writable().write_contest(out);
}

}  // namespace gridproof::compat
