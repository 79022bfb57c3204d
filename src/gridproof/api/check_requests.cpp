#include "gridproof/api/request.hpp"
#include "gridproof/app/check.hpp"
#include "gridproof/app/junit_report.hpp"
#include "gridproof/formats/baseline_file.hpp"

namespace gridproof::api {
namespace {

app::BaselineCheck baseline_check_in(const Request& request) {
  if (const auto obstacle = app::obstacle_to_check(request.document()))
    throw Unsupported(*obstacle);
  std::optional<std::string> baseline;
  if (request.fields.contains("baseline")) baseline = request.fields.at("baseline");
  return {request.document(), baseline};
}

std::string number_of(std::size_t index) { return std::to_string(index + 1); }

CheckResult checked(const Request& request, const app::BaselineCheck& check, std::size_t index) {
  const MoveList own =
      request.fields.value("kept", Json::object()).value(number_of(index), MoveList());
  if (!request.fields.contains("baseline") && !own.empty()) {
    if (const OfferedSolution offer = check.offer(index, own); !offer.refusal)
      return check.check_own(index, offer, request.limits());
  }
  return check.check(index, request.limits());
}

/// The form in which a result travels from `check_shard` to `check`.
Json packed(const CheckResult& result, const Kind& kind) {
  Json findings = Json::array();
  for (const auto& [weight, type, message, moves] : result.findings)
    findings.push_back({weight, type, message, moves});
  return {{"record", baseline_text({std::string(kind.name), {result.record}})},
          {"findings", std::move(findings)},
          {"seconds", result.seconds},
          {"caveat", result.caveat},
          {"stored_moves", result.stored_moves}};
}

/// The types of the findings point into `fields`.
CheckResult unpacked(const Json& fields) {
  const auto [kind, records] = read_baseline(fields.at("record").get<std::string>());
  CheckResult result{
      records.at(0), {}, fields.at("seconds"), fields.at("caveat"), fields.at("stored_moves")};
  for (const Json& finding : fields.at("findings")) {
    result.findings.push_back(
        {finding.at(0), finding.at(1).get_ref<const std::string&>(), finding.at(2), finding.at(3)});
  }
  return result;
}

}  // namespace

Json on_check_shard(const Request& request) {
  const app::BaselineCheck check = baseline_check_in(request);
  const app::Document& document = request.document();
  const Shard shard = request.shard();
  Json results = Json::object();
  for (std::size_t place = 0; const std::size_t index : request.indices()) {
    if (shard.owns(place++) && !document.level(index).mistake())
      results[number_of(index)] = packed(checked(request, check, index), *document.pack.kind);
  }
  return {{"results", std::move(results)}};
}

Json on_check(const Request& request) {
  const app::BaselineCheck check = baseline_check_in(request);
  const app::Document& document = request.document();
  Json levels = Json::array();
  app::JunitReport report;
  report.add_warnings(document.name, document.pack.remarks);
  const auto add = [&](const Subject& subject, const std::string& title,
                       const CheckResult& result) {
    levels.emplace_back(as_json(subject, result))["title"] = title;
    report.add(document.name, title, result, subject.line);
  };
  const Json given = request.fields.value("results", Json::object());
  std::map<std::size_t, CheckResult> results;
  for (const std::size_t index : request.indices()) {
    if (const auto& mistake = document.level(index).mistake()) {
      report.add_error(document.name, mistake->located_in(document.name));
      continue;
    }
    results[index] = given.contains(number_of(index)) ? unpacked(given.at(number_of(index)))
                                                      : checked(request, check, index);
    add(document.subject(index), document.subject(index).title(), results[index]);
  }
  const bool is_whole = !request.fields.contains("levels");
  for (const auto& [subject, title, result] : check.removed()) {
    if (is_whole) add(subject, title, result);
  }
  return {{"levels", std::move(levels)},
          {"junit", report.document()},
          {"baseline", request.cancelled ? Json() : Json(check.updated(results, is_whole).text)}};
}

}  // namespace gridproof::api
