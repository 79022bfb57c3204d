#include "gridproof/app/junit_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/scene/svg_markup.hpp"

namespace gridproof::app {

JunitReport::Suite& JunitReport::suite_for(std::string_view file) {
  if (suites_.empty() || suites_.back().file != file) suites_.emplace_back().file = file;
  return suites_.back();
}

JunitReport::Suite& JunitReport::add_case(std::string_view file, std::string_view title,
                                          double seconds, std::string_view inside,
                                          std::int64_t line) {
  Suite& suite = suite_for(file);
  const std::string place =
      line > 0 ? fmt::format(R"( file="{}" line="{}")", svg::escaped(file), line) : "";
  suite.cases +=
      fmt::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\"{}>{}</testcase>\n",
                  svg::escaped(file), svg::escaped(title), seconds, place, inside);
  suite.seconds += seconds;
  ++suite.tests;
  return suite;
}

void JunitReport::add(std::string_view file, std::string_view title, const CheckResult& result,
                      std::int64_t line) {
  std::vector<std::string> messages;
  std::string details;
  for (const Finding& finding : result.findings) {
    details += messages.emplace_back(svg::escaped(finding.message)) + '\n';
    if (!finding.moves.empty())
      details += svg::escaped(fmt::format("{}", fmt::join(finding.moves, " "))) + '\n';
  }
  if (!result.caveat.empty()) details += svg::escaped(result.caveat) + '\n';
  const auto element = [&](std::string_view tag) {
    return fmt::format(R"(<{0} message="{1}">{2}</{0}>)", tag, fmt::join(messages, "; "), details);
  };
  if (result.has(Finding::Weight::change)) {
    ++add_case(file, title, result.seconds, element("failure"), line).failures;
  } else if (result.has(Finding::Weight::doubt)) {
    ++add_case(file, title, result.seconds, element("skipped"), line).skipped;
  } else {
    add_case(file, title, result.seconds,
             details.empty() ? "" : "<system-out>" + details + "</system-out>", line);
  }
}

void JunitReport::add_warnings(std::string_view file, std::span<const InputError> warnings) {
  for (const InputError& warning : warnings)
    suite_for(file).warnings += svg::escaped(warning.located_in(std::string(file))) + '\n';
}

void JunitReport::add_error(std::string_view file, std::string_view message) {
  ++add_case(file, "the file", 0, fmt::format(R"(<error message="{}"/>)", svg::escaped(message)))
        .errors;
}

std::string JunitReport::document() const {
  std::string xml =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"gridproof check\">\n";
  for (const Suite& suite : suites_) {
    xml += fmt::format(
        R"(  <testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}">)"
        "\n{}{}  </testsuite>\n",
        svg::escaped(suite.file), suite.tests, suite.failures, suite.errors, suite.skipped,
        suite.seconds, suite.cases,
        suite.warnings.empty() ? "" : "    <system-err>" + suite.warnings + "</system-err>\n");
  }
  return xml + "</testsuites>\n";
}

}  // namespace gridproof::app
