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

/// Asks for large pages under a large block, where the system has them. That makes both first
/// and random accesses several times as cheap.
void prefer_large_pages(void* block, std::size_t bytes);

/// The bytes that this process can use: the least of the machine's free memory, the container's
/// limit and `ulimit -v`.
std::uint64_t usable_memory();

/// The bytes that this process holds now; 0 where the system does not say.
std::uint64_t resident_memory();

}  // namespace gridproof
