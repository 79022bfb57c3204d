#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/api/request.hpp"
#include "gridproof/puzzle/level_file.hpp"
#include "gridproof/puzzle/make/generate.hpp"

namespace gridproof::api {
namespace {

Order order_in(const Json& fields) {
  constexpr int kMostLevels = 100;
  Order order;
  if (const std::string size = fields.value("size", ""); !size.empty()) {
    order.size = parse_board_size(size);
    if (!order.size)
      throw Unsupported("unexpected size " + quote(size) +
                        ", expected a width and a height, such as 10x8");
  }
  if (const std::string length = fields.value("length", ""); !length.empty()) {
    order.length = parse_range(length);
    if (!order.length)
      throw Unsupported("unexpected par " + quote(length) +
                        ", expected a number or a range, such as 12, 10..20 or 20..");
  }
  order.count = fields.value("count", 1);
  if (order.count < 1 || order.count > kMostLevels)
    throw Unsupported(fmt::format("an order is for 1 to {} levels", kMostLevels));
  order.seed = digest_of(fields.value("seed", std::string(kDefaultSeed)));
  order.is_unique = fields.value("unique", false);
  order.has_no_dead_ends = fields.value("no_dead_ends", false);
  order.is_unsolvable = fields.value("unsolvable", false);
  const Json options = fields.value("options", Json::object());
  for (const auto& option : options.items()) order.options[option.key()] = option.value();
  return order;
}

std::string level_file_of(const Kind& kind, const std::vector<MadeLevel>& made) {
  std::vector<const Level*> levels(made.size());
  std::ranges::transform(made, levels.begin(), [](const auto& each) { return each.level.get(); });
  return as_level_file(kind, levels);
}

}  // namespace

Json on_generate(const Request& request) {
  const Kind& kind = kind_named(request.fields.at("make"));
  Limits limits = request.limits();
  limits.on_progress = {};
  const Order order = order_in(request.fields);

  // A page stops an order by ending its worker, so it must have each level as it is made.
  std::vector<MadeLevel> done;
  Json progress{{"done", 0}, {"wanted", order.count}, {"drafts", 0}, {"seconds", 0}};
  const auto report = [&](int, int, std::int64_t drafts, Seconds elapsed) {
    progress.update({{"drafts", drafts}, {"seconds", elapsed.count()}});
    request.listener(serialised(progress));
  };
  const auto hand_over = [&](MadeLevel made) {
    const auto place = std::ranges::upper_bound(done, made, comes_before);
    done.insert(place, std::move(made));
    progress["done"] = done.size();
    Json message = progress;
    message["text"] = level_file_of(kind, done);
    request.listener(serialised(message));
  };
  const Delivery delivery = request.listener ? generate(kind, order, limits, report, hand_over)
                                             : generate(kind, order, limits);

  std::string shortfall = shortfall_in_words(delivery);
  if (!shortfall.empty() && delivery.nearest_miss)
    shortfall += "; the nearest miss has " + delivery.nearest_in_words;
  return {{"text", delivery.levels.empty() ? Json() : Json(level_file_of(kind, delivery.levels))},
          {"shortfall", shortfall}};
}

}  // namespace gridproof::api
