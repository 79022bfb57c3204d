#pragma once

#include <set>

#include "gridproof/app/document.hpp"
#include "gridproof/tools/audit/analysis.hpp"

namespace gridproof::app {

/// Collects analyses into one page that needs no other file and no network.
class HtmlReport {
 public:
  /// `solutions` is how many different ones were asked for.
  void add(const Subject& subject, const Level& level, const Analysis& analysis, int solutions);

  std::string page() const;

 private:
  int count_ = 0;
  std::set<std::string> files_;
  std::string warnings_;
  std::string rows_;
  std::string sections_;
};

}  // namespace gridproof::app
