#pragma once

#include <memory>
#include <span>
#include <vector>

#include "gridproof/kinds/puzzlescript/sliced/pattern_pruner.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_codec.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_machine.hpp"
#include "gridproof/kinds/puzzlescript/sliced/sliced_pruner.hpp"
#include "gridproof/kinds/puzzlescript/solve/play_space.hpp"

namespace gridproof::puzzlescript {

/// A level as a `Space` whose states are expanded hundreds at a time. It serves the exact search.
/// The searches for some solution follow few states, so they get the plain space.
class SlicedSpace {
 public:
  using State = PlaySpace::State;
  using Move = Input;
  static constexpr int kBatch = Lanes::kCount;

  /// False if positions hold more than objects, or if the sliced board would be too large to pay.
  static bool suits(const Play& play, Budget& budget);

  SlicedSpace(const PlaySpace& plain, const KeyFormat& format, const DeadEnds& dead_ends,
              PatternPruner& patterns, bool is_wide)
      : plain_(plain.fork()),
        format_(format),
        dead_ends_(dead_ends),
        patterns_(patterns),
        is_wide_(is_wide) {}

  SlicedSpace fork() const { return {plain_, format_, dead_ends_, patterns_, is_wide_}; }
  PlaySpace with_roomy_keys() const { return plain_.with_roomy_keys(); }

  State start() const { return plain_.start(); }
  static bool is_goal(const State& state) { return state.is_won; }
  template <class Visit>
  void for_each_move(const State& state, Visit visit) const {
    plain_.for_each_move(state, visit);
  }
  void confirm(std::span<const Input> solution) const { plain_.confirm(solution); }
  static std::string name_of(Input input) { return PlaySpace::name_of(input); }

  /// Takes up to `kBatch` parents of one depth. Like `pack`, it throws `Codec::Overflow`.
  void expand(std::span<const Parent> parents, Request request, SuccessorBatch& successors) const;

  std::uint64_t nanoseconds() const { return plain_.nanoseconds() + nanoseconds_; }

  BoundStrength refine_bound() const { return patterns_.refine(nanoseconds_); }

  KeyLayout key_layout() const { return format_.layout; }
  std::size_t key_size() const { return format_.layout.size; }
  void pack(const State& state, std::span<std::uint8_t> key) const;
  State unpack(std::span<const std::uint8_t> key) const;

 private:
  // NOLINTNEXTLINE(*.Padding): the board must come before the machine
  struct Scratch {
    Scratch(const Play& play, const KeyFormat& format, bool is_wide)
        : board(play.program, is_wide, *play.memory),
          machine(board, play.options),
          codec(format, board),
          position(play.start) {}

    SlicedBoard board;
    SlicedMachine machine;
    SlicedCodec codec;
    PositionBits position;
  };

  Scratch& scratch() const;
  void play_deferred(Input input, SlicedMachine::Endings& endings) const;
  Lanes pack_lanes(const Lanes& lanes) const;

  PlaySpace plain_;
  const KeyFormat& format_;
  const DeadEnds& dead_ends_;
  PatternPruner& patterns_;
  bool is_wide_;
  mutable std::uint64_t nanoseconds_ = 0;
  mutable std::unique_ptr<Scratch> scratch_;
};

}  // namespace gridproof::puzzlescript
