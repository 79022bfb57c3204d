#include "gridproof/api/request.hpp"

#include "gridproof/kinds/all.hpp"
#include "gridproof/model/level_selection.hpp"

namespace gridproof::api {

std::size_t Request::index() const {
  const int number = fields.value("level", 1);
  const Pack& pack = document().pack;
  if (number >= 1 && number <= std::ssize(pack.levels)) return number - 1;
  throw Unsupported(pack.error ? pack.error->what()
                               : "there is no level " + std::to_string(number));
}

std::vector<std::size_t> Request::indices() const {
  const Pack& pack = document().pack;
  if (pack.error) throw Unsupported(pack.error->located_in(document().name));
  return select_levels(pack.levels,
                       fields.value("levels", "1.." + std::to_string(pack.levels.size())));
}

Heading Request::heading() const {
  const std::string name = fields.value("heading", "north");
  if (const auto heading = parse_heading(name)) return *heading;
  throw Unsupported(quote(name) + " is no heading");
}

Limits Request::limits() const {
  constexpr double kUsualSeconds = 60;
  constexpr int kMostThreads = 64;
  Limits limits{.cancelled = &cancelled,
                .threads = std::clamp(fields.value("threads", 1), 1, kMostThreads)};
  if (fields.contains("states")) limits.states = fields.at("states").get<std::int64_t>();
  if (fields.contains("seconds") || !limits.states)
    limits.time = Seconds(fields.value("seconds", kUsualSeconds));
  if (fields.contains("megabytes"))
    limits.memory = fields.at("megabytes").get<std::uint64_t>() << 20;
  if (!listener) return limits;
  limits.on_progress = [&hear = listener](const Progress& progress) {
    hear(serialised(progress_as_json(progress)));
  };
  return limits;
}

Shard Request::shard() const {
  if (!fields.contains("shard")) return {};
  const Shard shard{fields.at("shard").at("number"), fields.at("shard").at("count")};
  if (shard.number >= 1 && shard.number <= shard.count) return shard;
  throw Unsupported("unexpected shard, expected a number from 1 to its count");
}

std::optional<Range> length_in(const Json& fields) {
  const std::string text = fields.value("length", "");
  const std::optional<Range> length = parse_range(text);
  if (length || text.empty()) return length;
  throw Unsupported("unexpected par " + quote(text) +
                    ", expected a number or a range, such as 12, 10..20 or 20..");
}

int count_in(const Json& fields, int usual) {
  const Json count = fields.value("count", Json(usual));
  if (count.is_number_integer() && count >= 1 && count <= 100) return count;
  throw Unsupported("a request is for 1 to 100 levels, expected a whole number in that range");
}

Json cell_as_json(Cell cell) { return {{"row", cell.row}, {"col", cell.col}}; }

Json progress_as_json(const Progress& progress) {
  const auto& [lower_bound, upper_bound, effort] = progress.standing;
  return {{"lower_bound", lower_bound == kLost ? 0 : lower_bound},
          {"upper_bound", upper_bound ? Json(*upper_bound) : Json()},
          {"states", effort.states},
          {"seconds", progress.elapsed.count()}};
}

const Kind& kind_named(const std::string& name) {
  if (const Kind* const kind = find_kind(name)) return *kind;
  throw Unsupported("there is no kind " + quote(name));
}

}  // namespace gridproof::api
