#include "gridproof/kinds/sokoban/solve/wavefront.hpp"

#include <cstring>

namespace gridproof::sokoban {
namespace {

std::uint32_t number_of(const Word* wave) { return static_cast<std::uint32_t>(wave[0] >> 32); }
StateId arrangement_of(const Word* wave) { return static_cast<StateId>(wave[0]); }

/// Marks the squares as visited in word `i` of a note, and returns those that were not.
Word visit(std::uint8_t* note, int i, Word squares) {
  const Word before = word_at(note + i * sizeof(Word));
  const Word after = before | squares;
  std::memcpy(note + i * sizeof(Word), &after, sizeof after);
  return after ^ before;
}

}  // namespace

Wavefront::Wavefront(const Direction& direction, const SquareSet& boxes, const SquareSet& players,
                     Codec& codec, WorkMeter& meter, Filter filter)
    : direction_(direction),
      maze_(direction.maze),
      codec_(codec),
      meter_(meter),
      filter_(std::move(filter)),
      arrangements_(codec.boxes_size(), meter.budget(), maze_.words() * sizeof(Word) + 1),
      origins_(meter.budget()),
      layers_{RecordArray<Word>(meter.budget(), 1 + 2 * maze_.words()),
              RecordArray<Word>(meter.budget(), 1 + 2 * maze_.words())},
      child_{boxes},
      front_(players),
      scratch_(maze_.words()) {
  const StateId root = store_arrangement();
  for (int i = 0; i < maze_.words(); ++i) visit(arrangements_.note(root), i, players[i]);
  origins_.push_back({});
  keep_wave<0>(0, root, boxes.data());
  ++depth_;
}

std::optional<Wavefront::Meeting> Wavefront::advance(Wavefront* other) {
  constexpr std::size_t kWavesAtOnce = 256;
  constexpr std::size_t kPrefetchDistance = 8;
  other_ = other;
  const auto run = [&]<int kWords>() {
    const std::size_t end = std::min(waves(), cursor_ + kWavesAtOnce);
    const std::size_t last = waves() - 1;
    meter_.add(static_cast<std::int64_t>(end - cursor_) * (10 + 8 * maze_.words()));
    for (; cursor_ < end && !meeting_; ++cursor_) {
      const std::size_t later = std::min(cursor_ + kPrefetchDistance, last);
      arrangements_.prefetch_record(arrangement_of(&layer()[later]));
      advance_wave<kWords>(&layer()[cursor_]);
    }
  };
  switch (maze_.width() < kWordBits ? maze_.words() : 0) {
    case 1: run.template operator()<1>(); break;
    case 2: run.template operator()<2>(); break;
    default: run.template operator()<0>();
  }
  if (cursor_ == waves() && !meeting_) {
    ++depth_;
    next_layer().clear();
    cursor_ = 0;
  }
  return meeting_;
}

template <int kWords>
void Wavefront::advance_wave(const Word* wave) {
  const int words = kWords > 0 ? kWords : maze_.words();
  const Word* const squares = wave + 1;
  const Word* const boxes = squares + words;
  std::uint8_t* const note = arrangements_.note(arrangement_of(wave));
  Word spread = 0;
  Word touched = 0;
  for (int i = 0; i < words; ++i) {
    const Word beside = maze_.beside<kWords>(squares, i);
    spread |= front_[i] = visit(note, i, beside);
    touched |= beside & boxes[i];
  }
  if (spread != 0) keep_wave<kWords>(number_of(wave), arrangement_of(wave), boxes);
  if (touched == 0) return;

  for (int i = 0; i < words; ++i) child_.boxes[i] = boxes[i];
  for (int i = 0; i < words; ++i) {
    for (Word near = maze_.beside<kWords>(squares, i) & boxes[i]; near != 0;) {
      const Square box = i * kWordBits + pop_lowest(near);
      for (const Heading heading : kHeadings) {
        const BoxMove move{box, heading};
        const Square player = direction_.player_before(move);
        if (player == kNoSquare || !test_bit(squares, player) ||
            !direction_.has_room(move, child_.boxes))
          continue;
        child_.boxes.move(box, direction_.destination(move));
        start_wave<kWords>(move, number_of(wave));
        child_.boxes.move(direction_.destination(move), box);
      }
    }
  }
}

/// The move has been made in `child_`.
template <int kWords>
void Wavefront::start_wave(BoxMove move, std::uint32_t parent) {
  meter_.add(100);
  const Square moved = direction_.destination(move);
  child_.player = direction_.player_after(move);
  if (direction_.is_freeze_deadlock(child_.boxes, moved, scratch_)) return;
  if (filter_ && !filter_(child_)) return;
  const StateId arrangement = store_arrangement();
  const int word = child_.player / kWordBits;
  const Word square = visit(arrangements_.note(arrangement), word, bit(child_.player % kWordBits));
  if (square == 0) return;

  if (origins_.size() == UINT32_MAX) throw LimitReached(Limit::capacity);
  origins_.push_back({parent, static_cast<std::uint16_t>(move.box), move.heading});
  for (int i = 0; i < (kWords > 0 ? kWords : maze_.words()); ++i)
    front_[i] = i == word ? square : 0;
  keep_wave<kWords>(static_cast<std::uint32_t>(origins_.size() - 1), arrangement,
                    child_.boxes.data());
}

/// Puts a wave whose squares are `front_` into the next layer.
template <int kWords>
void Wavefront::keep_wave(std::uint32_t number, StateId arrangement, const Word* boxes) {
  const int words = kWords > 0 ? kWords : maze_.words();
  Word* const wave = next_layer().add_for_overwrite().data();
  wave[0] = Word{number} << 32 | arrangement;
  for (int i = 0; i < words; ++i) {
    wave[1 + i] = front_[i];
    wave[1 + words + i] = boxes[i];
    if (front_[i] != 0) size_ += std::popcount(front_[i]);
  }
  if (arrangements_.note(arrangement)[words * sizeof(Word)] != 0)
    look_for_meeting(number, arrangement);
}

/// Stores the boxes of `child_`. Their squares count as visited, so that no wave enters them.
StateId Wavefront::store_arrangement() {
  const Key key = codec_.pack(child_.boxes);
  const auto [id, is_new] = arrangements_.insert(key);
  if (!is_new) return id;
  const std::size_t flag = maze_.words() * sizeof(Word);
  std::uint8_t* const note = arrangements_.note(id);
  for (int i = 0; i < maze_.words(); ++i)
    std::memcpy(note + i * sizeof(Word), &child_.boxes[i], sizeof(Word));
  const auto twin = other_ != nullptr ? other_->arrangements_.find(key) : std::nullopt;
  note[flag] = twin ? 1 : 0;
  if (twin) other_->arrangements_.note(*twin)[flag] = 1;
  return id;
}

/// The first square that both searches visit is in the last layer of each. If it were in an earlier
/// one, they would have met a step before.
void Wavefront::look_for_meeting(std::uint32_t number, StateId arrangement) {
  const auto meets = [&](const void* squares) {
    Word common = 0;
    for (int i = 0; i < maze_.words(); ++i)
      common |= front_[i] & word_at(static_cast<const std::uint8_t*>(squares) + i * sizeof(Word));
    return common != 0;
  };
  const auto twin = other_->arrangements_.find(arrangements_[arrangement]);
  if (meeting_ || !twin || !meets(other_->arrangements_.note(*twin))) return;
  for (std::size_t index = 0; index < other_->waves(); ++index) {
    const Word* const wave = &other_->layer()[index];
    if (arrangement_of(wave) == *twin && meets(wave + 1)) meeting_ = {number, number_of(wave)};
  }
}

std::vector<BoxMove> Wavefront::moves_to(std::uint32_t wave) const {
  std::vector<BoxMove> moves;
  for (; wave != 0; wave = origins_[wave].parent)
    moves.push_back({origins_[wave].box, origins_[wave].heading});
  std::ranges::reverse(moves);
  return moves;
}

Layout Wavefront::layout_in(std::size_t index) const {
  const Word* const squares = &layer()[index] + 1;
  SquareSet set = maze_.no_squares();
  std::copy_n(squares, maze_.words(), set.data());
  const Square player = set.lowest();
  std::copy_n(squares + maze_.words(), maze_.words(), set.data());
  return {std::move(set), player};
}

}  // namespace gridproof::sokoban
