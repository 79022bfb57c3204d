#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "gridproof/model/kind.hpp"

namespace gridproof {

/// One test of a problem package in the ICPC's format.
struct TestCase {
  /// Its path below `data/`, without `.in` or `.ans`: "secret/07-cascades". The numbers sort.
  std::string path;
  std::string input;
  std::string answer;
};

/// A right output for an input of a contest problem.
std::string answer_to(const Kind& kind, std::string_view input);

/// Makes a small sample, and then secret tests from each of the contest's families in turn, growing
/// to its largest size. By default each family gives five. No input is made twice, so there may be
/// fewer. The tests depend only on the seed.
void for_each_test_case(const Kind& kind, std::uint64_t seed, std::optional<int> secret_cases,
                        const std::function<void(const TestCase&)>& visit);

}  // namespace gridproof
