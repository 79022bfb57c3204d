#include "gridproof/base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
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

/// Visits the folders of this process's control group and its ancestors, in either version.
template <class Visit>
void for_each_control_group(const std::string& controller, Visit visit) {
  const std::string groups = system_file("/proc/self/cgroup");
  for (const std::string_view line : split(groups, '\n')) {
    const auto fields = split(line, ':');
    if (fields.size() != 3) continue;
    const bool is_unified = fields[1].empty();
    if (!is_unified && std::ranges::count(split(fields[1], ','), controller) == 0) continue;
    const std::string root = is_unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/" + controller;
    for (std::string group(fields[2]);; group.erase(group.rfind('/'))) {
      visit(root + group, is_unified);
      if (!group.starts_with('/')) break;
    }
  }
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

void keep_heap_tight() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 128 << 10);  // setting it stops it from growing
  mallopt(M_ARENA_MAX, 1);
#endif
}

int usable_cores() {
  auto cores = static_cast<std::uint64_t>(sysconf(_SC_NPROCESSORS_ONLN));
#ifdef CPU_COUNT
  if (cpu_set_t set{}; sched_getaffinity(0, sizeof set, &set) == 0) cores = CPU_COUNT(&set);
#endif
  for_each_control_group("cpu", [&](const std::string& folder, bool is_unified) {
    const std::string share = is_unified ? system_file(folder + "/cpu.max")
                                         : system_file(folder + "/cpu.cfs_quota_us") +
                                               system_file(folder + "/cpu.cfs_period_us");
    const auto words = split_words(share);
    if (words.size() != 2) return;
    const auto quota = leading_number(words[0]);
    const auto period = leading_number(words[1]).value_or(0);
    if (quota && period > 0) cores = std::min(cores, (*quota + period - 1) / period);
  });
  return static_cast<int>(std::max<std::uint64_t>(cores, 1));
}

std::uint64_t usable_memory() {
  const auto physical = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  std::uint64_t usable = listed_size("/proc/meminfo", "MemAvailable:").value_or(physical);
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
    usable = std::min<std::uint64_t>(usable, limit.rlim_cur);
  }
  for_each_control_group("memory", [&](const std::string& folder, bool is_unified) {
    const std::string limit =
        system_file(folder + (is_unified ? "/memory.max" : "/memory.limit_in_bytes"));
    usable = std::min(usable, leading_number(limit).value_or(usable));
  });
  return usable;
}

std::uint64_t resident_memory() { return listed_size("/proc/self/status", "VmRSS:").value_or(0); }

}  // namespace gridproof
