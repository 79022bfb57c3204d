#include "gridproof/search/storage/key_set.hpp"

#include <array>

#include "gridproof/search/limits.hpp"

namespace gridproof {

KeySet::KeySet(std::size_t key_size, std::pmr::memory_resource& memory, std::size_t note_size,
               Hash hash, int phase)
    : hash_(hash),
      key_size_(key_size),
      records_(memory, std::max<std::size_t>(key_size + note_size, 1)),
      slots_(&memory) {
  rebuild(16 + phase / 2);
}

void KeySet::rebuild(std::size_t groups) {
  constexpr std::size_t kMostSlots = std::size_t{1} << 31;
  const std::size_t count = groups * kGroup;
  if (count > kMostSlots) throw LimitReached(Limit::capacity);
  // The table can be rebuilt from the keys alone, so the old one is freed first to save memory.
  slots_ = std::pmr::vector<std::uint32_t>(slots_.get_allocator());
  slots_.resize(count);
  index_mask_ = static_cast<std::uint32_t>(std::bit_ceil(count) - 1);
  capacity_ = static_cast<StateId>(groups * kKeysPerGroup);

  std::array<std::uint64_t, 32> hashes{};
  for (StateId first = 0; first < size(); first += hashes.size()) {
    const StateId batch = std::min<StateId>(hashes.size(), size() - first);
    for (StateId i = 0; i < batch; ++i) prefetch_slot(hashes[i] = hash_((*this)[first + i]));
    for (StateId i = 0; i < batch; ++i) {
      std::uint32_t group = home_of(hashes[i]);
      while (slots_[group + kGroup - 1] != 0) group = after(group);
      slots_[group + std::countr_zero(match(group, UINT32_MAX, 0))] =
          tag_of(hashes[i]) | (first + i);
    }
  }
}

}  // namespace gridproof
