#include <set>

#include "gridproof/api/request.hpp"
#include "gridproof/app/convert.hpp"

namespace gridproof::api {
namespace {

LevelRequest level_request_in(const Json& fields) {
  LevelRequest wanted;
  if (const std::string size = fields.value("size", ""); !size.empty()) {
    wanted.size = parse_board_size(size);
    if (!wanted.size)
      throw Unsupported("unexpected size " + quote(size) +
                        ", expected a width and a height, such as 10x8");
  }
  wanted.length = length_in(fields);
  wanted.count = count_in(fields, 1);
  wanted.seed = digest_of(fields.value("seed", std::string(kDefaultSeed)));
  wanted.is_unique = fields.value("unique", false);
  wanted.has_no_dead_ends = fields.value("no_dead_ends", false);
  wanted.is_unsolvable = fields.value("unsolvable", false);
  wanted.is_hardest = fields.value("hardest", false);
  wanted.is_for_contest = fields.value("contest", false);
  const Json options = fields.value("options", Json::object());
  for (const auto& option : options.items()) wanted.options[option.key()] = option.value();
  return wanted;
}

/// The form in which a level travels from `generate` to `gather`.
Json packed(const GeneratedLevel& made, const Kind& kind) {
  const std::vector<std::uint8_t> form(made.canonical_form.begin(), made.canonical_form.end());
  return {{"text", app::text_of(kind, {&made, 1}, {})},
          {"number", made.number},
          {"par", made.par ? Json(*made.par) : Json()},
          {"form", form}};
}

GeneratedLevel unpacked(const Json& fields, const Kind& kind) {
  Pack pack = app::open_document("levels", {fields.at("text"), {}, {}}, &kind).pack;
  if (pack.error) throw Unsupported(pack.error->what());
  GeneratedLevel made{std::move(pack.levels.at(0)), fields.at("number"), std::nullopt};
  if (!fields.at("par").is_null()) made.par = fields.at("par");
  return made;
}

}  // namespace

Json on_generate(const Request& request) {
  const std::string kind_name = request.fields.at("make");
  const Kind& kind = kind_named(kind_name);
  Limits limits = request.limits();
  limits.on_progress = {};
  LevelRequest wanted = level_request_in(request.fields);
  wanted.shard = request.shard();
  const bool is_shard = request.fields.contains("shard");

  // A page stops the work by ending its worker, so it must have each level as it is made.
  std::vector<GeneratedLevel> done;
  Json progress{{"done", 0}, {"wanted", wanted.count}, {"drafts", 0}, {"seconds", 0}};
  const auto report = [&](int, int, std::int64_t drafts, Seconds elapsed) {
    progress.update({{"drafts", drafts}, {"seconds", elapsed.count()}});
    request.listener(serialised(progress));
  };
  const auto hand_over = [&](GeneratedLevel made) {
    const auto place = std::ranges::upper_bound(done, made, comes_before);
    progress["done"] = done.size() + 1;
    Json message = progress;
    if (is_shard) message["made"] = packed(made, kind);
    done.insert(place, std::move(made));
    message["text"] = app::text_of(kind, done, wanted);
    request.listener(serialised(message));
  };
  const Generation generation = request.listener ? generate(kind, wanted, limits, report, hand_over)
                                                 : generate(kind, wanted, limits);

  std::string shortfall = shortfall_in_words(generation);
  if (!shortfall.empty() && generation.nearest_miss)
    shortfall += "; the nearest miss has " + generation.nearest_in_words;
  Json answer{{"text", nullptr}, {"shortfall", shortfall}};
  if (!generation.levels.empty()) answer["text"] = app::text_of(kind, generation.levels, wanted);
  if (!is_shard) return answer;
  answer["made"] = Json::array();
  for (const GeneratedLevel& made : generation.levels) answer["made"].push_back(packed(made, kind));
  return answer;
}

Json on_gather(const Request& request) {
  const Kind& kind = kind_named(request.fields.at("make"));
  std::vector<GeneratedLevel> levels;
  std::set<Json> forms;
  for (const Json& made : request.fields.at("made")) {
    if (forms.insert(made.at("form")).second) levels.push_back(unpacked(made, kind));
  }
  std::ranges::sort(levels, comes_before);
  return {{"text", levels.empty() ? Json() : Json(app::text_of(kind, levels, {}))},
          {"count", levels.size()}};
}

}  // namespace gridproof::api
