#include "gridproof/kinds/puzzlescript/sliced/pattern_pruner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gridproof/kinds/puzzlescript/sliced/sliced_pruner.hpp"
#include "gridproof/search/outcome.hpp"

namespace gridproof::puzzlescript {
namespace {

Planes objects_at_start(const Play& play) {
  const Program& program = play.program;
  Planes objects(program.game.object_count(), program.words);
  for (Feature object = 0; object < program.game.object_count(); ++object) {
    const PlaneId plane = program.plane_of[object];
    const Word* const planes = plane < program.changing ? play.start.data() : program.memory.data();
    std::copy_n(planes + plane * program.words, program.words, objects[object].begin());
  }
  return objects;
}

}  // namespace

Lanes PatternPruner::hopeful_lanes(const SlicedBoard& board, int count, int keys_left,
                                   bool is_sample) {
  if (!abstraction_ || !database_ || (keys_left > looks_within_ && !is_sample))
    return Lanes::first(count);
  std::array<int, Lanes::kCount> bounds{};
  look_up(board, *abstraction_, *database_, std::span(bounds).first(count));
  Lanes hopeful;
  std::uint64_t lost = 0;
  std::uint64_t keys = 0;
  for (int word = 0; word < Lanes::kWords; ++word) {
    Word bits = 0;
    for (int at = 0; const int bound : std::span(bounds).subspan(word * kWordBits, kWordBits)) {
      bits |= Word{bound <= keys_left} << at++;
      lost += bound == kLost ? 1 : 0;
      keys += bound == kLost ? 0 : bound;
    }
    hopeful.set_word(word, bits);
  }
  round_.positions += count;
  round_.lost += lost;
  round_.keys += keys;
  return hopeful & Lanes::first(count);
}

BoundStrength PatternPruner::refine(std::uint64_t& time) {
  const Tally round = round_.take();
  tally_ = {tally_.time + round.time, tally_.positions + round.positions, tally_.lost + round.lost,
            tally_.keys + round.keys};
  const int typical = typical_bound();
  looks_within_ = most_keys_worth_a_look();
  if (!can_afford_next()) return {typical};

  const std::int64_t expected = expected_time_;
  bool is_built = false;
  const std::optional<Limit> limit = run_within_limits(
      [&] { is_built = abstraction_ ? build_database(*abstraction_) : build_abstraction(); });
  // The search can do without a database that there is no room for.
  if (limit && limit != Limit::memory) throw LimitReached(*limit);
  if (limit) next_ = Next::nothing;
  if (!is_built) return {typical};
  time += database_ ? database_->nanoseconds() : expected;
  looks_within_ = most_keys_worth_a_look();
  return {typical, database_.has_value()};
}

int PatternPruner::typical_bound() const {
  return static_cast<int>(tally_.keys / std::max<std::uint64_t>(tally_.positions - tally_.lost, 1));
}

int PatternPruner::most_keys_worth_a_look() const {
  // A lost position has many descendants, so even a few are worth looking for.
  constexpr int kPositionsPerLost = 4000;
  if (tally_.lost * kPositionsPerLost >= tally_.positions) return kLost;
  const int typical = typical_bound();
  return typical <= 1 ? 0 : 2 * (typical + 1);
}

/// The less that single objects tell, the less pairs are likely to, and the longer those wait.
bool PatternPruner::can_afford_next() const {
  constexpr std::int64_t kLeastSearchTime = 8'000'000;
  const int typical = typical_bound();
  constexpr std::array kWaitForPairs{18, 18, 6, 6, 6, 1};  // by the typical bound
  const int wait = next_ == Next::pairs ? kWaitForPairs[std::min(typical, 5)] : 2;
  return next_ != Next::nothing &&
         std::cmp_greater_equal(tally_.time, std::max(kLeastSearchTime, wait * expected_time_));
}

bool PatternPruner::build_abstraction() {
  auto meter = std::make_unique<Meter>(&budget_);
  abstraction_ = find_abstraction(play_.program.game, *play_.reach, objects_at_start(play_),
                                  expected_time_, *meter);
  if (!abstraction_) {
    expected_time_ *= 2;
    return false;
  }
  next_ = Next::singles;
  abstraction_meter_ = std::move(meter);
  return true;
}

bool PatternPruner::build_database(const Abstraction& abstraction) {
  using Objects = PatternDatabase::Objects;
  const Objects objects = next_ == Next::singles ? Objects::one : Objects::two;
  if (PatternDatabase::entries_for(abstraction, objects) > budget_.memory_left() / 8)
    throw LimitReached(Limit::memory);
  auto meter = std::make_unique<Meter>(&budget_);
  auto built =
      PatternDatabase::build(play_.program.game, abstraction, objects, 3 * expected_time_, *meter);
  if (!built) {
    expected_time_ *= 6;
    return false;
  }
  const std::int64_t count = std::ssize(abstraction.objects) - 1;
  next_ = objects == Objects::one && count > 1 ? Next::pairs : Next::nothing;
  expected_time_ = built->nanoseconds() * count / 3;
  database_ = std::move(built);
  database_meter_ = std::move(meter);
  tally_ = {.time = tally_.time};
  return true;
}

}  // namespace gridproof::puzzlescript
