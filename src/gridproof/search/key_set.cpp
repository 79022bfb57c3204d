#include "gridproof/search/key_set.hpp"

#include <algorithm>
#include <cstring>

#include "gridproof/base/bits.hpp"
#include "gridproof/search/budget.hpp"

namespace gridproof {
namespace {

constexpr std::size_t kFirstSlots = 64;
constexpr std::size_t kMostSlots = std::size_t{1} << 31;

}  // namespace

std::uint64_t KeySet::default_hash(Key key) {
  Word hash = 0;
  for (; key.size() >= sizeof(Word); key = key.subspan(sizeof(Word))) {
    Word word = 0;
    std::memcpy(&word, key.data(), sizeof word);
    hash = mix(hash ^ word);
  }
  for (const std::uint8_t byte : key) hash = std::rotl(hash, 8) ^ byte;
  return mix(hash);
}

KeySet::KeySet(std::size_t key_size, std::pmr::memory_resource& memory, Hash hash)
    : hash_(hash), keys_(memory, key_size), slots_(kFirstSlots, &memory) {}

Insertion KeySet::insert(Key key) {
  if (keys_.size() >= slots_.size() / 4 * 3) grow();
  const std::uint64_t hash = hash_(key);
  const std::uint32_t mask = index_mask();
  const std::uint32_t tag = tag_of(hash);
  for (auto at = static_cast<std::uint32_t>(hash);; ++at) {
    std::uint32_t& slot = slots_[at & mask];
    if (slot == 0) {
      std::ranges::copy(key, keys_.add().begin());
      slot = tag | size();
      return {size() - 1, true};
    }
    const StateId id = (slot & mask) - 1;
    if ((slot & ~mask) == tag && std::ranges::equal(key, (*this)[id])) return {id, false};
  }
}

void KeySet::grow() {
  if (slots_.size() >= kMostSlots) throw LimitReached(Limit::capacity);
  // The keys are enough to rebuild the table, so the old one goes before the new one comes.
  const std::size_t count = slots_.size() * 2;
  slots_ = std::pmr::vector<std::uint32_t>(slots_.get_allocator());
  slots_.resize(count);

  const std::uint32_t mask = index_mask();
  for (StateId id = 0; id < size(); ++id) {
    const std::uint64_t hash = hash_((*this)[id]);
    auto at = static_cast<std::uint32_t>(hash);
    while (slots_[at & mask] != 0) ++at;
    slots_[at & mask] = tag_of(hash) | (id + 1);
  }
}

}  // namespace gridproof
