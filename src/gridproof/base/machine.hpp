#pragma once

#include <cstddef>
#include <cstdint>

namespace gridproof {

/// Whether this processor runs AVX2, BMI2 and POPCNT, which `GRIDPROOF_WIDE_TARGET` code needs.
bool has_wide_vectors();

/// Marks a copy of a function for processors with wide vectors. All that it calls is inlined, so
/// that one portable source serves both.
#if defined(__x86_64__)
#define GRIDPROOF_WIDE_TARGET [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define GRIDPROOF_WIDE_TARGET
#endif

// `prefetch` takes an address that can be read, and is best called `kPrefetchBurst` times in a row.
#if defined(__wasm__)
/// There is no instruction for it, but loads that nothing waits for overlap if they come together.
inline void prefetch(const void* address) {
  static_cast<void>(*static_cast<const volatile char*>(address));
}
inline constexpr std::size_t kPrefetchBurst = 16;
#else
inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // Or g++ takes a caller that only prefetches for one with no effect, and drops it.
  asm volatile("");
}
/// A processor drops those that come in a burst.
inline constexpr std::size_t kPrefetchBurst = 1;
#endif

inline constexpr std::size_t kLargePage = std::size_t{2} << 20;

/// Memory straight from the system, in large pages where it has them. Those make both first and
/// random accesses several times as cheap. Throws `std::bad_alloc`.
void* map_large_pages(std::size_t bytes);
void unmap_large_pages(void* block, std::size_t bytes);

/// Asks the allocator to give freed memory back at once, and to keep none aside for each thread, so
/// that what the process holds follows what it uses.
void keep_heap_tight();

/// The cores that this process may run on, within its container's share.
int usable_cores();

/// The bytes that this process can use: the least of the machine's free memory, the container's
/// limit and `ulimit -v`.
std::uint64_t usable_memory();

/// The bytes that this process holds now; 0 where the system does not say.
std::uint64_t resident_memory();

}  // namespace gridproof
