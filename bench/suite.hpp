#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace gridproof::bench {

using Command = std::vector<std::string>;
using Peers = std::map<std::string_view, Command>;

inline void check(bool holds, const std::string& complaint) {
  if (!holds) throw std::runtime_error(complaint);
}

template <class Work>
double seconds_for(Work work) {
  const auto started = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

/// A folder of outside data, if GRIDPROOF_TEST_DATA says where that is.
inline std::optional<std::filesystem::path> outside_data(std::string_view folder) {
  const char* const root = std::getenv("GRIDPROOF_TEST_DATA");
  return root != nullptr ? std::optional(std::filesystem::path(root) / folder) : std::nullopt;
}

class Suite {
 public:
  /// Throws `std::runtime_error` if a target is missed.
  using Body = std::function<void(benchmark::State&)>;

  void add(std::string name, int iterations, Body body) {
    entries_.push_back({std::move(name), iterations, std::move(body)});
  }

  /// Returns the exit code.
  int run() const;

 private:
  struct Entry {
    std::string name;
    int iterations;
    Body body;
  };

  std::vector<Entry> entries_;
};

void add_audit_benchmarks(Suite& suite);
void add_contest_benchmarks(Suite& suite, Peers peers);
void add_engine_benchmarks(Suite& suite);
void add_hard_level_benchmarks(Suite& suite);
void add_play_benchmarks(Suite& suite);
void add_puzzlescript_benchmarks(Suite& suite, const Command& peer);
void add_sokoban_benchmarks(Suite& suite, const Command& exact_peer, const Command& festival);
void add_variation_benchmarks(Suite& suite);

}  // namespace gridproof::bench
