#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/run/session.hpp"
#include "gridproof/kinds/puzzlescript/solve/codec.hpp"
#include "gridproof/kinds/puzzlescript/solve/guide.hpp"
#include "gridproof/kinds/puzzlescript/solve/remoteness.hpp"
#include "gridproof/kinds/puzzlescript/solve/walker.hpp"
#include "gridproof/model/move_graph.hpp"

namespace gridproof::puzzlescript {

/// Thrown to end a proof when the next position depends on more than the player's key.
struct Uncertainty : std::exception {
  explicit Uncertainty(bool of_chance) : is_chance(of_chance) {}
  bool is_chance;  ///< if false, the cause is a tick that may or may not come
};

/// What the threads of one search share.
struct Play {
  const Program& program;
  Machine::Options options;
  std::vector<Input> inputs;
  /// If this is set, random draws follow the seed. Otherwise a draw throws `Uncertainty`.
  bool accepts_chance = false;
  PositionBits start;  ///< only the leading words of the position, which are those that can change

  // An endless `again` chain cannot win. One that was cut off for its length might have won.
  mutable std::atomic<bool> met_endless_chain = false;
  mutable std::atomic<bool> met_overlong_chain = false;
  mutable int state_cost = 1;     ///< as in `AnytimePlan`, found from sample positions
  mutable WalkMemory walks = {};  // NOLINT(*-redundant-member-init): may be left out
  /// If this is set, it says whether a solution also wins the level with all that `program` omits.
  std::function<bool(std::span<const Input>)> wins_whole_level = nullptr;
  std::pmr::memory_resource* memory = std::pmr::get_default_resource();
  /// Positions from which the encoding of keys is chosen. The start comes first.
  mutable std::vector<PositionBits> samples = {};  // NOLINT(*-redundant-member-init)
  mutable int spare_percent = 0;                   ///< as for a `Codec`
  /// What can happen in `program`, or more. It may be null.
  const Reach* reach = nullptr;
  /// Set if a `restart` rule leads only to `start`, so that no shortest solution fires one.
  bool restarts_in_vain = false;
  /// If this is set, a draw throws `Uncertainty` only if another outcome changes what its key does.
  bool tries_every_draw = false;

  /// Whether the rules alone can show that a position is hopeless. None is if it can be restarted.
  bool can_prune() const {
    return reach != nullptr && ((program.commands & kRestart) == 0 || restarts_in_vain);
  }
};

/// A level as a `Space`.
class PlaySpace {
 public:
  /// The state that `for_each_move` passes to its visitor borrows the machine's board, because most
  /// states are packed at once and then discarded. A copy owns its bits, so it is safe to keep.
  struct State {
    std::span<const Word> position;
    bool is_won = false;

    State(std::span<const Word> borrowed, bool won = false) : position(borrowed), is_won(won) {}
    explicit State(std::shared_ptr<const PositionBits> bits)
        : position(*bits), owner_(std::move(bits)) {}
    State(const State& other) { *this = other; }
    State& operator=(const State& other);

   private:
    std::shared_ptr<const PositionBits> owner_;
  };
  using Move = Input;

  /// `codec` may be null if no key is packed or unpacked.
  PlaySpace(const Play& play, const Codec* codec, const Codec* roomy_codec = nullptr)
      : play_(play),
        codec_(codec),
        roomy_codec_(roomy_codec),
        scratch_(std::make_unique<Scratch>(play)) {}

  const Play& play() const { return play_; }
  PlaySpace fork() const { return {play_, codec_, roomy_codec_}; }

  /// A search for some solution goes deep, where positions need more room. With longer keys of its
  /// own, it seldom makes the proof start again.
  PlaySpace with_roomy_keys() const {
    return {play_, roomy_codec_ != nullptr ? roomy_codec_ : codec_};
  }

  State start() const { return {play_.start}; }
  static bool is_goal(const State& state) { return state.is_won; }

  /// Inputs that change nothing are left out.
  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    press_each(state, play_.inputs, visit);
  }

  template <class Visit>
  void press_each(const State& state, std::span<const Input> inputs, Visit visit) const {
    Machine& machine = scratch_->machine;
    const std::span<const Word> next = machine.board().position().first(state.position.size());
    Board& board = machine.board();
    board.load(state.position);
    board.save(scratch_->objects);
    bool is_loaded = true;
    scratch_->steps += inputs.size();
    for (const Input input : inputs) {
      if (!is_loaded) reload(state);
      const Word draws = board.draws();
      const auto [ending, is_barred] =
          play_.tries_every_draw ? press_with_every_draw(state, input) : press(input);
      if (machine.has_drawn_at_random() && !play_.accepts_chance) throw Uncertainty(true);
      if (ending == Ending::unsettled) throw Uncertainty(false);
      if (ending == Ending::endless) play_.met_endless_chain = true;
      if (ending == Ending::overlong) play_.met_overlong_chain = true;
      // In a proof no draw makes a difference, so the count of draws is not part of a position.
      if (!play_.accepts_chance) board.draws() = 0;
      is_loaded = ending == Ending::unchanged && board.draws() == draws;
      if (!is_barred && !is_loaded && ending <= Ending::won)
        visit(input, State{next, ending == Ending::won});
    }
  }

  /// A macro move is a walk and then one key that does something more.
  int for_each_macro_move(const State& state,
                          const std::function<void(MacroMove, const State&)>& visit) const;
  std::vector<Input> moves_to(const State& state,
                              const std::function<bool(const State&)>& is_wanted) const;
  void finish_round() const;

  std::uint64_t rules_tried() const { return scratch_->machine.rules_tried(); }

  /// The weights are from profiles of published games.
  std::uint64_t nanoseconds() const {
    return 25 * rules_tried() + 120 * scratch_->steps + scratch_->guide.nanoseconds();
  }

  /// Throws `Uncertainty` if what the program omits keeps a solution from winning.
  void confirm(std::span<const Input> solution) const {
    if (play_.wins_whole_level && !play_.wins_whole_level(solution)) throw Uncertainty(false);
  }

  int goals_left(const State& state) const { return Guide::goals_left(board_of(state)); }
  std::int64_t remoteness(const State& state) const { return remoteness_of(board_of(state)); }

  /// The facts are the objects that are in a cell where they were not at the start.
  template <class Visit>
  void for_each_fact(const State& state, Visit visit) const {
    for (int word = 0; word < play_.program.board_words(); ++word) {
      for (Word rest = state.position[word] & ~play_.start[word]; rest != 0;)
        visit(static_cast<Fact>(word * kWordBits + pop_lowest(rest)));
    }
  }

  int estimate(const State& state, int) const { return scratch_->guide.estimate(board_of(state)); }

  static std::string name_of(Input input) {
    return puzzlescript::name_of(static_cast<Button>(input));
  }

  /// Encodes which objects appear and vanish in which cells, leaving out the players.
  std::string action_of(const State& state, Input, const State& next) const;
  Spot spot_of(const State& state, Input input) const;

  std::size_t key_size() const { return codec_->key_size(); }
  void pack(const State& state, std::span<std::uint8_t> key) const {
    codec_->pack(state.position, key);
  }
  State unpack(std::span<const std::uint8_t> key) const {
    // The buffer is reused unless an earlier state still refers to it.
    auto& buffer = scratch_->parent;
    if (buffer.use_count() != 1) buffer = std::make_shared<PositionBits>(play_.start);
    codec_->unpack(key, *buffer);
    return State(buffer);
  }

 private:
  struct Scratch {
    explicit Scratch(const Play& play)
        : machine(play.program, play.options),
          objects(machine.board().snapshot()),
          guide(*play.memory) {
      if (play.tries_every_draw) machine.draw_from(draws);
    }

    DrawSequences draws;
    Machine machine;
    std::shared_ptr<PositionBits> parent;
    std::optional<Board> spare_board;
    Board::Snapshot objects;
    Guide guide;
    std::optional<Walker> walker;
    std::uint64_t steps = 0;  // keys that were pressed or predicted
  };

  struct Effect {
    Ending ending;
    bool is_barred;  // set if a barred rule has fired

    bool operator==(const Effect&) const = default;
  };

  /// Puts back the state whose objects were saved last.
  void reload(const State& state) const {
    Board& board = scratch_->machine.board();
    board.restore(scratch_->objects);
    std::ranges::copy(state.position.subspan(board.objects().size()),
                      board.position().last(board.objects().size() + 1).begin());
  }

  Effect press(Input input) const {
    const Ending ending = scratch_->machine.press(input, scratch_->objects);
    return {ending, scratch_->machine.take_barred_rule_fired()};
  }

  Effect press_with_every_draw(const State& state, Input input) const;
  int walk(const State& state, bool predicts, const Walker::Visit& visit) const;
  const Board& board_of(const State& state) const;

  const Play& play_;
  const Codec* codec_;
  const Codec* roomy_codec_;
  std::unique_ptr<Scratch> scratch_;
};

}  // namespace gridproof::puzzlescript
