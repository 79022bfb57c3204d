#include "gridproof/formats/baseline_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "gridproof/base/input_error.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof {
namespace {

using Json = nlohmann::ordered_json;

/// No baseline nests this deep. Deeper values are dropped, as copying one could overflow the stack.
constexpr int kDeepestNesting = 16;

Place place_in(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {1 + std::ranges::count(before, '\n'),
          1 + count_characters(before.substr(before.rfind('\n') + 1))};
}

/// Reads the members of a JSON object. Its errors name the object and the key.
class ObjectReader {
 public:
  ObjectReader(const Json& object, std::string owner) : object_(object), owner_(std::move(owner)) {
    if (!object.is_object()) throw InputError({}, owner_ + " is damaged, expected a JSON object");
  }

  bool has(const char* key) const { return object_.contains(key); }

  const Json& get(const std::string& key, bool (Json::*is_right)() const noexcept,
                  std::string_view expected) const {
    const auto found = object_.find(key);
    if (found == object_.end() || !((*found).*is_right)()) fail(key, expected);
    return *found;
  }

  std::string text(const char* key) const { return get(key, &Json::is_string, "a text"); }

  std::int64_t number(const std::string& key, std::uint64_t most) const {
    const auto value = get(key, &Json::is_number_unsigned, "a whole number").get<std::uint64_t>();
    if (value > most) fail(key, "a smaller number");
    return static_cast<std::int64_t>(value);
  }

  [[noreturn]] void fail(std::string_view key, std::string_view expected) const {
    throw InputError({},
                     fmt::format("{} has no good {}, expected {}", owner_, quote(key), expected));
  }

 private:
  const Json& object_;
  std::string owner_;
};

Verdict verdict_in(const ObjectReader& level) {
  for (const Verdict verdict :
       {Verdict::optimal, Verdict::solved, Verdict::unsolvable, Verdict::unknown}) {
    if (level.text("verdict") == word(verdict)) return verdict;
  }
  level.fail("verdict", "optimal, solved, unsolvable or unknown");
}

Record read_record(const ObjectReader& level) {
  Record record;
  if (level.has("name")) record.name = level.text("name");
  for (const Json& line : level.get("board", &Json::is_array, "a list of lines")) {
    if (!line.is_string()) level.fail("board", "a list of lines");
    record.board.push_back(line);
  }
  record.verdict = verdict_in(level);
  if (record.verdict == Verdict::optimal || level.has("par") || level.has("solution")) {
    record.score.length = static_cast<int>(level.number("par", std::numeric_limits<int>::max()));
    const std::string solution = level.text("solution");
    for (const std::string_view move : split_words(solution)) record.moves.emplace_back(move);
  }
  if (level.has("figures")) {
    const Json& figures = level.get("figures", &Json::is_object, "numbers by name");
    for (const auto& figure : figures.items()) {
      if (!figure.value().is_number_integer()) level.fail("figures", "numbers by name");
      record.score.figures.push_back({figure.key(), figure.value().get<std::int64_t>()});
    }
  }
  if (level.has("fingerprint")) record.fingerprint = level.text("fingerprint");
  if (!level.has("must_use")) return record;
  for (const Json& rule : level.get("must_use", &Json::is_array, "a list of rules")) {
    if (!rule.is_object() || !rule.value("rule", Json()).is_string())
      level.fail("must_use", "a list of rules");
    record.needed_rules.push_back({rule.at("rule"), rule.value("proved", Json()) == true});
  }
  return record;
}

}  // namespace

Baseline read_baseline(std::string_view text) {
  Json document;
  try {
    document =
        Json::parse(text, [](int depth, auto, const auto&) { return depth < kDeepestNesting; });
  } catch (const Json::parse_error& error) {
    throw InputError(place_in(text, error.byte - 1), "the baseline is damaged here, expected JSON");
  } catch (const Json::out_of_range&) {
    throw InputError({}, "the baseline holds a number that is too large, expected a whole one");
  }
  const ObjectReader file(document, "the baseline");
  const std::int64_t format = file.number("format", std::numeric_limits<std::int64_t>::max());
  if (format > kBaselineFormat) {
    throw InputError({}, fmt::format("the baseline has format {}, which needs a newer gridproof, "
                                     "expected {}",
                                     format, kBaselineFormat));
  }
  if (format < 1) file.fail("format", "1 or 2");

  Baseline baseline{file.text("kind"), {}};
  for (const Json& level : file.get("levels", &Json::is_array, "a list")) {
    baseline.records.push_back(
        read_record({level, fmt::format("level {} of the baseline", baseline.records.size() + 1)}));
  }
  return baseline;
}

std::string baseline_text(const Baseline& baseline) {
  // An earlier gridproof would drop the rules without a word, so it must refuse a file with any.
  int format = 1;
  Json levels = Json::array();
  for (const Record& record : baseline.records) {
    Json level;
    if (!record.name.empty()) level["name"] = record.name;
    level["board"] = record.board;
    level["verdict"] = word(record.verdict);
    if (record.verdict == Verdict::optimal || !record.moves.empty()) {
      level["par"] = record.score.length;
      level["solution"] = fmt::format("{}", fmt::join(record.moves, " "));
    }
    for (const Figure& figure : record.score.figures) level["figures"][figure.name] = figure.value;
    if (!record.fingerprint.empty()) level["fingerprint"] = record.fingerprint;
    for (const NeededRule& rule : record.needed_rules) {
      level["must_use"].push_back({{"rule", valid_utf8(rule.text)}, {"proved", rule.is_proved}});
      format = kBaselineFormat;
    }
    levels.push_back(std::move(level));
  }
  const Json document{{"format", format}, {"kind", baseline.kind}, {"levels", std::move(levels)}};
  return document.dump(2) + '\n';
}

}  // namespace gridproof
