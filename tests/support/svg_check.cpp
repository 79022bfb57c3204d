#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "gridproof/base/text.hpp"
#include "support/levels.hpp"

namespace gridproof::test {
namespace {

std::string attribute(const std::string& tag, const std::string& name) {
  const auto at = tag.find(' ' + name + "=\"");
  if (at == std::string::npos) return {};
  const auto start = at + name.size() + 3;
  return tag.substr(start, tag.find('"', start) - start);
}

bool has_sound_timing(const std::string& tag) {
  const std::string key_times = attribute(tag, "keyTimes");
  std::vector<double> times;
  for (const auto time : split(key_times, ';')) times.push_back(std::stod(std::string(time)));
  return times.front() == 0 && times.back() == 1 && std::ranges::is_sorted(times) &&
         std::ranges::count(attribute(tag, "values"), ';') + 1 == std::ssize(times);
}

}  // namespace

std::string fault_in_svg(const std::string& svg) {
  const std::set<std::string> harmless{"svg",      "title",  "defs", "g",       "use",
                                       "rect",     "circle", "text", "animate", "animateTransform",
                                       "polyline", "polygon"};
  if (svg != valid_utf8(svg)) return "not UTF-8";
  if (replaced(svg, "&#", "").find('&') != std::string::npos) return "a bare ampersand";
  if (std::ranges::any_of(svg, [](char c) { return c >= 0 && c < ' ' && c != '\n'; })) {
    return "a control character";
  }
  std::vector<std::string> open;
  std::set<std::string> ids;
  for (auto at = svg.find('<'); at != std::string::npos; at = svg.find('<', at + 1)) {
    const std::string tag = svg.substr(at + 1, svg.find('>', at) - at - 1);
    if (tag.starts_with('/')) {
      if (open.empty() || open.back() != tag.substr(1)) return "unbalanced <" + tag + '>';
      open.pop_back();
      continue;
    }
    const std::string name = tag.substr(0, tag.find_first_of(" /"));
    if (!harmless.contains(name) || tag.find("nan") != std::string::npos) return "<" + tag + '>';
    if (!tag.ends_with('/')) open.push_back(name);
    const std::string id = attribute(tag, "id");
    if (!id.empty() && !ids.insert('#' + id).second) return "a second id " + id;
    if (name == "use" && !ids.contains(attribute(tag, "href"))) return "undefined in <" + tag + '>';
    if (name.starts_with("animate") && !has_sound_timing(tag)) return "bad timing in <" + tag + '>';
  }
  return open.empty() && !ids.empty() ? "" : "unfinished";
}

}  // namespace gridproof::test
