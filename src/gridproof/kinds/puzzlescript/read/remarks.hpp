#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/base/input_error.hpp"

namespace gridproof::puzzlescript {

/// Collects the mistakes in a source. Reading goes on after one, so that a run can report several.
class Remarks {
 public:
  /// Reports a mistake that does not stop the game, here or in the official engine.
  void warn(Place place, const std::string& message) { add(place, "warning: " + message); }

  /// Warns of what the official engine counts as `times` errors. That engine refuses a game only if
  /// it has more than a few errors, so they are counted here too.
  void error(Place place, const std::string& message, int times = 1) {
    if (!add(place, "warning: " + message)) return;
    error_count_ += times;
    if (times > 0 && (!first_error_ || place.line < first_error_->place().line))
      first_error_.emplace(place, message);
  }

  /// Reports a mistake that makes the game unplayable.
  void fail(Place place, const std::string& message) {
    if (fatal_) {
      add(place, message);
    } else {
      seen_.emplace(place.line, message);
      fatal_.emplace(place, message);
    }
  }

  /// Reports a feature that cannot be played. What follows would be misread, so from here on only
  /// other such features are reported, once each.
  void refuse(Place place, const std::string& message) {
    if (!refusals_.insert(message).second) return;
    is_muted_ = false;
    fail(place, message);
    is_muted_ = true;
  }

  /// Notes that the rule on this line is left out, wholly or in part.
  void drop_rule(Place place) { dropped_rules_.insert(static_cast<int>(place.line)); }
  const std::set<int>& dropped_rules() const { return dropped_rules_; }

  int error_count() const { return error_count_; }
  const std::optional<InputError>& first_error() const { return first_error_; }

  const std::optional<InputError>& fatal() const { return fatal_; }

  /// Returns all remarks but the first fatal one, sorted by line.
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

  /// Returns false if the same message was already given for this line, or after a refusal.
  bool add(Place place, const std::string& message) {
    if (is_muted_ || !seen_.emplace(place.line, message).second) return false;
    if (others_.size() == kMostShown) {
      ++left_out_;
    } else {
      others_.emplace(place.line, InputError(place, message));
    }
    return true;
  }

  std::optional<InputError> fatal_;
  std::multimap<std::int64_t, InputError> others_;
  std::set<std::pair<std::int64_t, std::string>> seen_;
  std::size_t left_out_ = 0;
  int error_count_ = 0;
  std::optional<InputError> first_error_;
  std::set<int> dropped_rules_;
  std::set<std::string> refusals_;
  bool is_muted_ = false;
};

}  // namespace gridproof::puzzlescript
