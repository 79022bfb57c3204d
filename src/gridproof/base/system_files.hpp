#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Readers of Linux's /proc and /sys. On other systems each function returns nothing.
namespace gridproof {

/// The bytes in a line such as `VmRSS: 1234 kB`.
std::optional<std::uint64_t> listed_size(const std::string& path, std::string_view label);

/// The least memory that this process's control group and its ancestors allow before they throttle
/// or kill it. `root` is the folder that holds proc/ and sys/.
std::optional<std::uint64_t> control_group_memory(const std::string& root = "");

/// The least processor time that they allow, in cores, rounded up.
std::optional<std::uint64_t> control_group_cores(const std::string& root = "");

}  // namespace gridproof
