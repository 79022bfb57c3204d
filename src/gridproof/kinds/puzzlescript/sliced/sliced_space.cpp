#include "gridproof/kinds/puzzlescript/sliced/sliced_space.hpp"

namespace gridproof::puzzlescript {

bool SlicedSpace::suits(const Play& play, Budget& budget) {
  // Each thread has a board, and a batch has many more children than in a plain search.
  constexpr std::uint64_t kMostBytes = 32 << 20;
  constexpr std::uint64_t kLeastMemory = 48 << 20;
  const std::uint64_t bytes = SlicedBoard::bytes_for(play.program);
  return !play.accepts_chance && std::ssize(play.start) == play.program.board_words() &&
         bytes <= kMostBytes && budget.memory_left() >= kLeastMemory + 8 * bytes;
}

SlicedSpace::Scratch& SlicedSpace::scratch() const {
  if (!scratch_) scratch_ = std::make_unique<Scratch>(plain_.play(), format_, is_wide_);
  return *scratch_;
}

void SlicedSpace::expand(std::span<const Parent> parents, Request request,
                         SuccessorBatch& successors) const {
  auto& [board, machine, codec, position] = scratch();
  const auto count = static_cast<int>(parents.size());
  for (int lane = 0; lane < count; ++lane) codec.set_key(lane, parents[lane].key);
  codec.unpack(count);
  const std::uint64_t work_before = board.work();
  const int keys_left = request.cutoff - parents.front().depth - 2;
  board.revert();
  // The batches that trace a solution start with a first id, and so are always pruned.
  constexpr int kBatchesPerSample = 16;
  const bool is_sample = parents.front().id / kShards % kBatchesPerSample == 0;
  const Lanes hopeful = patterns_.hopeful_lanes(board, count, keys_left + 1, is_sample);
  int children = 0;
  for (const Input input : plain_.play().inputs) {
    board.revert();
    SlicedMachine::Endings endings = machine.press(input, hopeful);
    if (!plain_.play().restarts_in_vain) endings.deferred |= endings.restarted;
    play_deferred(input, endings);
    endings.rested &= keys_left > 0 ? ~dead_lanes(board, dead_ends_, keys_left) : Lanes();
    endings.won.for_each([&](int lane) { successors.add_win(parents[lane]); });
    if (!endings.rested.any()) continue;
    const Lanes siblings = pack_lanes(endings.rested);
    siblings.for_each([&, &keys = codec](int lane) {
      successors.add_sibling(parents[lane], keys.variant(lane));
    });
    (endings.rested & ~siblings).for_each([&, &keys = codec](int lane) {
      ++children;
      successors.add_by_words(parents[lane], [&](int word) { return keys.key_word(lane, word); });
    });
  }
  // This includes the time that the search takes to store the children.
  const std::uint64_t spent =
      board.work() - work_before + 40 * parents.size() + children * (30 + key_size());
  nanoseconds_ += spent;
  patterns_.count_search_time(spent);
}

void SlicedSpace::play_deferred(Input input, SlicedMachine::Endings& endings) const {
  Scratch& own = scratch();
  endings.deferred.for_each([&](int lane) {
    own.board.read_loaded(lane, own.position);
    plain_.press_each({own.position}, {&input, 1}, [&](Input, const State& next) {
      own.board.write(lane, next.position);
      (next.is_won ? endings.won : endings.rested) |= Lanes::only(lane);
    });
  });
}

/// Returns those of `lanes` that are siblings of their parents.
Lanes SlicedSpace::pack_lanes(const Lanes& lanes) const {
  Scratch& own = scratch();
  const auto [overflowing, siblings] = own.codec.pack();
  (overflowing & lanes).for_each([&](int lane) {
    own.board.read(lane, own.position);
    throw Codec::Overflow(own.position);
  });
  return siblings & lanes;
}

void SlicedSpace::pack(const State& state, std::span<std::uint8_t> key) const {
  scratch().board.write(0, state.position);
  pack_lanes(Lanes::only(0));
  for (std::size_t at = 0; at < key.size(); ++at) {
    const Word word = scratch().codec.key_word(0, static_cast<int>(at / sizeof(Word)));
    key[at] = static_cast<std::uint8_t>(word >> 8 * (at % sizeof(Word)));
  }
}

SlicedSpace::State SlicedSpace::unpack(std::span<const std::uint8_t> key) const {
  Scratch& own = scratch();
  own.codec.set_key(0, key);
  own.codec.unpack(1);
  own.board.read(0, own.position);
  return State(std::make_shared<const PositionBits>(own.position));
}

}  // namespace gridproof::puzzlescript
