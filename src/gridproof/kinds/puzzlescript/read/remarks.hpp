#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/base/input_error.hpp"

namespace gridproof::puzzlescript {

/// What is wrong with a source. Reading goes on past a mistake, so that one run names several.
class Remarks {
 public:
  /// The game can still be played, as it can in the official engine.
  void warn(Place place, const std::string& message) { add(place, "warning: " + message); }

  /// It cannot.
  void fail(Place place, const std::string& message) {
    if (fatal_) return add(place, message);
    fatal_.emplace(place, message);
  }

  const std::optional<InputError>& fatal() const { return fatal_; }

  /// All but the first fatal mistake, in the source's order.
  std::vector<InputError> others() const {
    std::vector<InputError> sorted;
    for (const auto& [line, remark] : others_) sorted.push_back(remark);
    if (left_out_ > 0) {
      sorted.emplace_back(sorted.back().place(),
                          "warning: " + std::to_string(left_out_) + " more are not shown");
    }
    return sorted;
  }

 private:
  static constexpr std::size_t kMostShown = 50;

  void add(Place place, const std::string& message) {
    if (!said_.emplace(place.line, message).second) return;
    if (others_.size() == kMostShown) {
      ++left_out_;
    } else {
      others_.emplace(place.line, InputError(place, message));
    }
  }

  std::optional<InputError> fatal_;
  std::multimap<std::int64_t, InputError> others_;
  std::set<std::pair<std::int64_t, std::string>> said_;
  std::size_t left_out_ = 0;
};

}  // namespace gridproof::puzzlescript
