#include <map>

#include "gridproof/api/request.hpp"
#include "gridproof/api/scene_json.hpp"
#include "gridproof/app/vary.hpp"

namespace gridproof::api {
namespace {

VariationRequest variation_request_in(const Request& request) {
  const Json& fields = request.fields;
  VariationRequest wanted;
  wanted.length = length_in(fields).value_or(Range());
  wanted.count = count_in(fields, wanted.count);
  wanted.seed = digest_of(request.seed());
  wanted.is_unique = fields.value("unique", false);
  wanted.is_tidy = fields.value("tidy", false);
  wanted.changes_once = fields.value("once", false);
  wanted.needed_rules = fields.value("must_use", std::vector<int>());
  wanted.changeable = fields.value("only", std::vector<std::string>());
  if (fields.contains("changes")) wanted.change_rules = fields.at("changes").get<std::string>();
  for (const Json& locked : fields.value("locked", Json::array())) {
    const Cell cell{locked.at("row"), locked.at("col")};
    wanted.locked.push_back({cell, cell});
  }
  return wanted;
}

/// Drawing a level may cost more than proving it, so each is drawn only once.
class VariationWriter {
 public:
  explicit VariationWriter(const Request& request) : request_(request) {}

  Json as_json(const Variations& found) {
    Json levels = Json::array();
    std::map<std::string, Json> earlier = std::exchange(written_, {});
    for (const VariedLevel& variation : found.levels) {
      const std::string board = variation.level->outline().board;
      const auto known = earlier.find(board);
      levels.push_back(written_[board] =
                           known != earlier.end() ? known->second : as_json(variation));
    }
    return {{"levels", std::move(levels)},
            {"candidates", found.candidates},
            {"seconds", found.elapsed.count()}};
  }

 private:
  Json as_json(const VariedLevel& variation) const {
    const Level& level = *variation.level;
    return {{"name", level.name()},
            {"digest", std::to_string(digest_of(level.outline().board))},
            {"par", variation.par},
            {"actions", variation.actions},
            {"moves", variation.moves},
            {"text", app::text_of(request_.document(), request_.index(), {&variation, 1}).text},
            {"scene", scene_as_json(level.draw({}, View::position))}};
  }

  const Request& request_;
  std::map<std::string, Json> written_;
};

}  // namespace

Json on_frame(const Request& request) {
  const Grid<std::uint8_t> frame =
      app::frame_of(request.document(), request.index(), request.limits());
  Json cells = Json::array();
  for_each_cell(frame.size(), [&](Cell cell) {
    if (frame[cell] != 0) cells.push_back(cell_as_json(cell));
  });
  return {{"cells", std::move(cells)}};
}

Json on_vary(const Request& request) {
  VariationWriter writer(request);
  // A page stops the work by ending its worker, so it must have the levels as they are found.
  Seconds reported{};
  const auto report = [&](const Variations& found, bool) {
    constexpr Seconds kBetweenReports{0.4};
    if (!request.listener || found.elapsed < reported + kBetweenReports) return;
    reported = found.elapsed;
    request.listener(serialised(writer.as_json(found)));
  };
  return writer.as_json(app::vary(request.document(), request.index(),
                                  variation_request_in(request), request.limits(), report));
}

}  // namespace gridproof::api
