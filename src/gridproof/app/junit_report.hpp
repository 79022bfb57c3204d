#pragma once

#include "gridproof/base/input_error.hpp"
#include "gridproof/tools/audit/check.hpp"

namespace gridproof::app {

/// The results of a check, in the XML that CI systems show: a suite for each file, and a case for
/// each level.
class JunitReport {
 public:
  /// A changed level is a failed test. One whose proof could not be repeated is a skipped test.
  void add(std::string_view file, std::string_view title, const CheckResult& result,
           std::int64_t line = 0);
  void add_warnings(std::string_view file, std::span<const InputError> warnings);
  void add_error(std::string_view file, std::string_view message);

  std::string document() const;

 private:
  struct Suite {
    std::string file;
    std::string cases;
    std::string warnings;
    int tests = 0;
    int failures = 0;
    int errors = 0;
    int skipped = 0;
    double seconds = 0;
  };

  Suite& suite_for(std::string_view file);
  Suite& add_case(std::string_view file, std::string_view title, double seconds,
                  std::string_view inside, std::int64_t line = 0);

  std::vector<Suite> suites_;
};

}  // namespace gridproof::app
