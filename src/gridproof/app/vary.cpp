#include "gridproof/app/vary.hpp"

#include "gridproof/formats/level_file.hpp"

namespace gridproof::app {
namespace {

bool is_in_own_format(const Document& document) {
  return document.pack.kind->resembles(document.text) || !resembles_level_file(document.text);
}

}  // namespace

Variations vary(const Document& document, std::size_t index, const VariationRequest& request,
                const Limits& limits, const VariationListener& listener) {
  const Level& level = document.level(index);
  if (const auto& mistake = level.mistake()) throw Unsupported(mistake->what());
  Origin origin;
  const auto limit = run_within_limits([&] {
    Budget budget({.time = limits.time, .memory = limits.memory, .cancelled = limits.cancelled});
    origin = level.variable().origin(request, document.text, budget);
  });
  if (!limit) return find_variations(origin, request, limits, listener);
  Variations none;
  none.limit = limit;
  return none;
}

Grid<std::uint8_t> frame_of(const Document& document, std::size_t index, const Limits& limits) {
  const Level& level = document.level(index);
  if (const auto& mistake = level.mistake()) throw Unsupported(mistake->what());
  Budget budget({.time = limits.time, .memory = limits.memory, .cancelled = limits.cancelled});
  return level.variable().origin({}, document.text, budget).is_fixed;
}

int usual_variation_count(const Document& document) {
  const Contest* const contest = document.pack.kind->contest;
  const bool holds_one =
      contest != nullptr && !contest->has_many_cases && is_in_own_format(document);
  return holds_one ? 1 : VariationRequest().count;
}

Conversion text_of(const Document& document, std::size_t index,
                   std::span<const VariedLevel> variations) {
  const Kind& kind = *document.pack.kind;
  std::vector<const Level*> levels;
  for (const VariedLevel& variation : variations) levels.push_back(variation.level.get());
  if (const Scripted* const game = document.level(index).abilities().scripted)
    return {game->source_with(document.text, levels), {}};
  if (!is_in_own_format(document)) return convert(kind, levels, false);
  try {
    return {convert(kind, levels, true).text, {}};
  } catch (const Unsupported&) {
    return {convert(kind, levels, false).text,
            {"the format of the input cannot hold these levels, so this is a level file"}};
  }
}

}  // namespace gridproof::app
