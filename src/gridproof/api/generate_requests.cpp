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

}  // namespace

Json on_generate(const Request& request) {
  const std::string kind_name = request.fields.at("make");
  const Kind& kind = kind_named(kind_name);
  Limits limits = request.limits();
  limits.on_progress = {};
  const LevelRequest wanted = level_request_in(request.fields);

  // A page stops the work by ending its worker, so it must have each level as it is made.
  std::vector<GeneratedLevel> done;
  Json progress{{"done", 0}, {"wanted", wanted.count}, {"drafts", 0}, {"seconds", 0}};
  const auto report = [&](int, int, std::int64_t drafts, Seconds elapsed) {
    progress.update({{"drafts", drafts}, {"seconds", elapsed.count()}});
    request.listener(serialised(progress));
  };
  const auto hand_over = [&](GeneratedLevel made) {
    const auto place = std::ranges::upper_bound(done, made, comes_before);
    done.insert(place, std::move(made));
    progress["done"] = done.size();
    Json message = progress;
    message["text"] = app::text_of(kind, done, wanted);
    request.listener(serialised(message));
  };
  const Generation generation = request.listener ? generate(kind, wanted, limits, report, hand_over)
                                                 : generate(kind, wanted, limits);

  std::string shortfall = shortfall_in_words(generation);
  if (!shortfall.empty() && generation.nearest_miss)
    shortfall += "; the nearest miss has " + generation.nearest_in_words;
  return {{"text", generation.levels.empty() ? Json()
                                             : Json(app::text_of(kind, generation.levels, wanted))},
          {"shortfall", shortfall}};
}

}  // namespace gridproof::api
