#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace gridproof::puzzlescript {

/// What a key has been seen to do with the player in some surroundings. Where it has always done
/// the same simple thing, a search for some solution can assume so without running the rules.
class WalkMemory {
 public:
  /// A small number that stands for what a key did.
  using Effect = std::uint16_t;
  /// The effect of a key that did too much to be predicted.
  static constexpr Effect kComplex = UINT16_MAX;

  struct Observation {
    std::uint64_t context;  ///< a hash of the key and the surroundings
    Effect effect;
  };

  std::optional<Effect> predict(std::uint64_t context) const {
    if (slots_.empty()) return std::nullopt;
    const Slot& slot = slots_[context % kSlots];
    if (slot.tag != tag_of(context) || slot.count < kTrusted || slot.effect == kComplex)
      return std::nullopt;
    return slot.effect;
  }

  /// The result does not depend on the order of the observations, and so not on the threads.
  void learn(Observation seen) {
    slots_.resize(kSlots);
    Slot& slot = slots_[seen.context % kSlots];
    const std::uint32_t tag = tag_of(seen.context);
    if (tag > slot.tag) slot = {tag, seen.effect, 0};
    if (tag != slot.tag) return;
    if (seen.effect != slot.effect) slot.effect = kComplex;
    if (slot.count < kTrusted) ++slot.count;
  }

 private:
  struct Slot {
    std::uint32_t tag = 0;
    Effect effect = 0;
    std::uint16_t count = 0;
  };

  static constexpr int kTrusted = 4;  // observations that agree
  static constexpr std::size_t kSlots = 1 << 15;
  static std::uint32_t tag_of(std::uint64_t context) { return context >> 32 | 1; }

  std::vector<Slot> slots_;
};

}  // namespace gridproof::puzzlescript
