#include "gridproof/base/machine.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// The start of a small system file; empty if there is none.
std::string system_file(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "r");
  if (file == nullptr) return {};
  std::array<char, 4096> buffer{};
  const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file);
  static_cast<void>(std::fclose(file));  // nothing was written, so nothing can be lost
  return {buffer.data(), size};
}

std::optional<std::uint64_t> leading_number(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  std::uint64_t value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  return result.ec == std::errc{} ? std::optional(value) : std::nullopt;
}

/// Reads a line such as `VmRSS: 1234 kB`.
std::optional<std::uint64_t> listed_size(const std::string& path, std::string_view label) {
  const std::string text = system_file(path);
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  const auto kilobytes = leading_number(std::string_view(text).substr(at + label.size()));
  return kilobytes ? std::optional(*kilobytes << 10) : std::nullopt;
}

/// The tightest limit on this process's control group and its ancestors, in either version.
std::uint64_t container_limit() {
  std::uint64_t limit = UINT64_MAX;
  const std::string groups = system_file("/proc/self/cgroup");
  for (const std::string_view line : split(groups, '\n')) {
    const auto fields = split(line, ':');
    if (fields.size() != 3 || (!fields[1].empty() && fields[1] != "memory")) continue;
    const bool unified = fields[1].empty();
    for (std::string group(fields[2]);; group.erase(group.rfind('/'))) {
      const std::string path = unified ? "/sys/fs/cgroup" + group + "/memory.max"
                                       : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes";
      limit = std::min(limit, leading_number(system_file(path)).value_or(limit));
      if (!group.starts_with('/')) break;
    }
  }
  return limit;
}

}  // namespace

bool has_wide_vectors() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

void prefer_large_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kLargePage = std::size_t{2} << 20;
  if (std::align(kLargePage, kLargePage, block, bytes) != nullptr) {
    madvise(block, bytes / kLargePage * kLargePage, MADV_HUGEPAGE);
  }
#endif
}

std::uint64_t usable_memory() {
  const auto physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::uint64_t usable = listed_size("/proc/meminfo", "MemAvailable:").value_or(physical);
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    usable = std::min<std::uint64_t>(usable, limit.rlim_cur);
  }
  return std::min(usable, container_limit());
}

std::uint64_t resident_memory() { return listed_size("/proc/self/status", "VmRSS:").value_or(0); }

}  // namespace gridproof
