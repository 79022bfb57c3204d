#pragma once

#include <cstddef>
#include <cstdint>

namespace gridproof {

/// Whether this processor runs AVX2, BMI2 and POPCNT, which `GRIDPROOF_WIDE_TARGET` code needs.
bool has_wide_vectors();

/// Compiles a function for processors with wide vectors. All that it calls is inlined into it, so
/// the same source serves as the portable version too.
#if defined(__x86_64__)
#define GRIDPROOF_WIDE_TARGET [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#else
#define GRIDPROOF_WIDE_TARGET
#endif

// `prefetch` takes an address that can be read, and is best called `kPrefetchBurst` times in a row.
#if defined(__wasm__)
/// WebAssembly cannot prefetch, but consecutive loads whose results are unused do overlap.
inline void prefetch(const void* address) {
  static_cast<void>(*static_cast<const volatile char*>(address));
}
inline constexpr std::size_t kPrefetchBurst = 16;
#else
inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // Without this, g++ decides that a caller which only prefetches has no effect, and drops it.
  asm volatile("");
}
/// A processor drops prefetches that come in a burst.
inline constexpr std::size_t kPrefetchBurst = 1;
#endif

inline constexpr std::size_t kLargePage = std::size_t{2} << 20;

/// Maps memory from the system, in large pages if it has them, because they make first and random
/// accesses several times cheaper. Throws `std::bad_alloc`.
void* map_large_pages(std::size_t bytes);
void unmap_large_pages(void* block, std::size_t bytes);

/// Asks the allocator to return freed memory at once and to keep no arena per thread, so that the
/// resident size stays close to what is in use.
void keep_heap_tight();

/// Gives the system the free pages within the heap, which would otherwise stay resident.
void trim_heap();

/// The cores that this process may run on, within its container's share.
int usable_cores();

/// The bytes that this process can use: the least of the machine's free memory, the container's
/// limit and `ulimit -v`.
std::uint64_t usable_memory();

/// The bytes that this process holds now; 0 where the system does not say.
std::uint64_t resident_memory();

}  // namespace gridproof
