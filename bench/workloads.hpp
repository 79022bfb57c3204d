#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Seeded inputs, the same on every run.
namespace gridproof::bench {

/// Hard inputs within a contest's limits.
struct ContestWorkload {
  std::string_view kind;
  std::vector<std::string> (*make)();
};

std::vector<ContestWorkload> contest_workloads();

/// One level at the largest promised size, or with its sides divided by `shrink`.
struct LargeWorkload {
  std::string_view name;
  std::string (*make)(int shrink);
};

std::vector<LargeWorkload> large_workloads();

}  // namespace gridproof::bench
