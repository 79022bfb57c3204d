#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/base/random.hpp"
#include "gridproof/search/limits.hpp"

namespace gridproof {

/// How large an input is to be.
struct Scale {
  static constexpr int kLargest = 100;

  int percent = 0;

  /// From `least` at the smallest scale to `most` at the largest. Most scales are small, as most
  /// mistakes show on small inputs.
  int of(int least, int most) const {
    return least + (most - least) * percent * percent / (kLargest * kLargest);
  }
};

/// A generator of inputs that target one mistake. They obey the contest's limits, and avoid cases
/// that its statement leaves undefined.
struct Family {
  std::string_view name;
  std::string (*make)(Random& random, Scale scale);
};

/// Is called with a simpler input, and returns whether it accepts that one.
using Taker = std::function<bool(const std::string&)>;

/// What a contest problem offers for finding faults in other people's programs.
struct Trials {
  Seconds time_limit;
  std::span<const Family> families;
  /// Offers simpler valid inputs, the largest reduction first, until one is accepted. Repeated
  /// simplification must come to an end.
  void (*simplify)(std::string_view input, const Taker& take);
};

/// Offers the list without each half, then each quarter and so on, until `take` returns true.
template <class Item, class Take>
bool offer_fewer(const std::vector<Item>& items, std::size_t fewest, Take take) {
  for (std::size_t length = items.size(); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (std::size_t first = 0; first < items.size(); first += length) {
      std::vector<Item> rest = items;
      rest.erase(rest.begin() + first, rest.begin() + std::min(first + length, items.size()));
      if (rest.size() >= fewest && take(rest)) return true;
    }
  }
  return false;
}

/// Simplifies an input of several cases: first by dropping cases, then by `simplify(case, take)`.
template <class Case, class Write, class Simplify>
void simplify_cases(const std::vector<Case>& cases, const Taker& take, Write text_of,
                    Simplify simplify) {
  const auto take_all = [&](const std::vector<Case>& all) { return take(text_of(all)); };
  if (offer_fewer(cases, 1, take_all)) return;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto take_one = [&](const Case& simpler) {
      std::vector<Case> all = cases;
      all[i] = simpler;
      return take_all(all);
    };
    if (simplify(cases[i], take_one)) return;
  }
}

}  // namespace gridproof
