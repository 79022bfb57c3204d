#include "gridproof/base/system_files.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>

#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

/// The file's text, or an empty string if it cannot be opened.
std::string system_file(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "r");
  if (file == nullptr) return {};
  std::string text;
  std::array<char, 4096> buffer{};
  while (std::feof(file) == 0 && std::ferror(file) == 0)
    text.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
  static_cast<void>(std::fclose(file));  // nothing was written, so nothing can be lost
  return text;
}

std::optional<std::uint64_t> leading_number(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  std::uint64_t value = 0;
  const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
  return result.ec == std::errc{} ? std::optional(value) : std::nullopt;
}

void lower_to(std::optional<std::uint64_t>& least, std::optional<std::uint64_t> limit) {
  if (limit && (!least || *limit < *least)) least = limit;
}

/// Visits the folders of this process's control group and its ancestors, in cgroup v1 or v2.
template <class Visit>
void for_each_control_group(const std::string& root, const std::string& controller, Visit visit) {
  // A line such as 4:cpu,cpuacct:/pod:containerd:12ab has a number, the controllers (none in
  // version 2), and a path that may hold more colons.
  for_each_line(system_file(root + "/proc/self/cgroup"), [&](std::string_view line) {
    const auto fields = split(line, ':');
    if (fields.size() < 3) return;
    const bool is_unified = fields[1].empty();
    if (!is_unified && std::ranges::count(split(fields[1], ','), controller) == 0) return;
    const std::string mount = root + "/sys/fs/cgroup" + (is_unified ? "" : '/' + controller);
    std::string group(line.substr(fields[0].size() + fields[1].size() + 2));
    for (;; group.erase(group.rfind('/'))) {
      visit(mount + group, is_unified);
      if (!group.starts_with('/')) break;
    }
  });
}

}  // namespace

std::optional<std::uint64_t> listed_size(const std::string& path, std::string_view label) {
  const std::string text = system_file(path);
  const std::size_t at = text.find(label);
  if (at == std::string::npos) return std::nullopt;
  const auto kilobytes = leading_number(std::string_view(text).substr(at + label.size()));
  return kilobytes ? std::optional(*kilobytes << 10) : std::nullopt;
}

std::optional<std::uint64_t> control_group_memory(const std::string& root) {
  std::optional<std::uint64_t> least;
  for_each_control_group(root, "memory", [&](const std::string& folder, bool is_unified) {
    const char* const file = is_unified ? "/memory.max" : "/memory.limit_in_bytes";
    lower_to(least, leading_number(system_file(folder + file)));
    if (is_unified) lower_to(least, leading_number(system_file(folder + "/memory.high")));
  });
  return least;
}

std::optional<std::uint64_t> control_group_cores(const std::string& root) {
  std::optional<std::uint64_t> least;
  for_each_control_group(root, "cpu", [&](const std::string& folder, bool is_unified) {
    const std::string share = is_unified ? system_file(folder + "/cpu.max")
                                         : system_file(folder + "/cpu.cfs_quota_us") +
                                               system_file(folder + "/cpu.cfs_period_us");
    const auto words = split_words(share);
    if (words.size() != 2) return;
    const auto quota = leading_number(words[0]);
    const auto period = leading_number(words[1]).value_or(0);
    if (quota && period > 0) lower_to(least, (*quota + period - 1) / period);
  });
  return least;
}

}  // namespace gridproof
