#include "gridproof/base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>

#include "gridproof/base/system_files.hpp"

// This header needs `_Bool`, which in standard C++ only g++ offers.
#if defined(__x86_64__) && !defined(__clang__) && __has_include(<sys/platform/x86.h>)
#include <stdbool.h>
#include <sys/platform/x86.h>
#endif

namespace gridproof {

bool has_wide_vectors() {
#if defined(__x86_64__) && defined(CPU_FEATURE_ACTIVE)
  // glibc has asked the processor already. In a virtual machine, asking again takes 0.1 ms.
  return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) && CPU_FEATURE_ACTIVE(BMI2) &&
         CPU_FEATURE_ACTIVE(POPCNT);
#elif defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

void keep_heap_tight() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 128 << 10);  // glibc raises this threshold unless it is set
  mallopt(M_ARENA_MAX, 1);
#endif
}

void trim_heap() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

int usable_cores() {
  auto cores = static_cast<std::uint64_t>(sysconf(_SC_NPROCESSORS_ONLN));
#ifdef CPU_COUNT
  if (cpu_set_t set{}; sched_getaffinity(0, sizeof set, &set) == 0) cores = CPU_COUNT(&set);
#endif
  cores = std::min(cores, control_group_cores().value_or(cores));
  return static_cast<int>(std::max<std::uint64_t>(cores, 1));
}

std::uint64_t usable_memory() {
  const auto physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::uint64_t usable = listed_size("/proc/meminfo", "MemAvailable:").value_or(physical);
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    usable = std::min<std::uint64_t>(usable, limit.rlim_cur);
  }
  return std::min(usable, control_group_memory().value_or(usable));
}

std::uint64_t resident_memory() { return listed_size("/proc/self/status", "VmRSS:").value_or(0); }

}  // namespace gridproof
