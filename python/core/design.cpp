#include "bindings.hpp"
#include "gridproof/app/vary.hpp"
#include "gridproof/base/random.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"

namespace gridproof::python {
namespace {

using Bounds = std::pair<int, std::optional<int>>;

Range range_of(const Bounds& bounds) {
  const Range range{bounds.first, bounds.second.value_or(Range::kOpen)};
  if (range.min < 0 || range.min > range.max)
    throw Unsupported("unexpected length, expected a range from a smaller number to a larger one");
  return range;
}

int checked_count(int count) {
  constexpr int kMost = 100'000;
  if (count >= 1 && count <= kMost) return count;
  throw Unsupported("unexpected count, expected 1 to " + std::to_string(kMost));
}

/// Returns each level as JSON, and why some are missing.
std::pair<std::vector<std::string>, std::string> generated(const std::string& name,
                                                           const LevelRequest& request,
                                                           const Limits& limits) {
  const Kind* const kind = find_kind(name);
  if (kind == nullptr) throw Unsupported("there is no kind " + quote(name));
  return interruptibly(limits, [&](const Limits& own) {
    const Generation generation = generate(*kind, request, own);
    std::vector<std::string> lines;
    lines.reserve(generation.levels.size());
    for (const GeneratedLevel& made : generation.levels) {
      const app::Subject subject{{}, kind->name, lines.size() + 1, made.level->name()};
      lines.push_back(json_of(subject, made, app::text_of(*kind, {&made, 1}, request)));
    }
    return std::pair(std::move(lines), shortfall_in_words(generation));
  });
}

std::vector<std::string> varied(const LevelHandle& handle, const VariationRequest& request,
                                const Limits& limits) {
  return interruptibly(limits, [&](const Limits& own) {
    const app::Document& document = *handle.document;
    const Variations found = app::vary(document, handle.index, request, own);
    std::vector<std::string> lines;
    lines.reserve(found.levels.size());
    for (const VariedLevel& variation : found.levels) {
      const app::Subject subject{
          {}, document.pack.kind->name, lines.size() + 1, variation.level->name()};
      lines.push_back(
          json_of(subject, variation, app::text_of(document, handle.index, {&variation, 1}).text));
    }
    return lines;
  });
}

}  // namespace

void bind_design(nb::module_& module) {
  nb::class_<LevelRequest>(module, "LevelRequest")
      .def(nb::init<>())
      .def("set_size",
           [](LevelRequest& request, int width, int height) { request.size = Size{height, width}; })
      .def("set_length",
           [](LevelRequest& request, const Bounds& bounds) { request.length = range_of(bounds); })
      .def("set_count",
           [](LevelRequest& request, int count) { request.count = checked_count(count); })
      .def("set_seed",
           [](LevelRequest& request, const std::string& seed) { request.seed = digest_of(seed); })
      .def("set_option", [](LevelRequest& request, const std::string& name,
                            const std::string& value) { request.options[name] = value; })
      .def_rw("unique", &LevelRequest::is_unique)
      .def_rw("unsolvable", &LevelRequest::is_unsolvable)
      .def_rw("no_dead_ends", &LevelRequest::has_no_dead_ends)
      .def_rw("hardest", &LevelRequest::is_hardest);
  module.def("generate", generated);

  nb::class_<VariationRequest>(module, "VariationRequest")
      .def(nb::init<>())
      .def("set_length", [](VariationRequest& request,
                            const Bounds& bounds) { request.length = range_of(bounds); })
      .def("set_count",
           [](VariationRequest& request, int count) { request.count = checked_count(count); })
      .def("set_seed", [](VariationRequest& request,
                          const std::string& seed) { request.seed = digest_of(seed); })
      .def("set_changes",
           [](VariationRequest& request, const std::string& text) { request.change_rules = text; })
      .def("lock", [](VariationRequest& request, int row,
                      int col) { request.locked.push_back({{row, col}, {row, col}}); })
      .def_rw("unique", &VariationRequest::is_unique)
      .def_rw("tidy", &VariationRequest::is_tidy)
      .def_rw("must_use", &VariationRequest::needed_rules)
      .def_rw("only", &VariationRequest::changeable);
  module.def("vary", varied);
}

}  // namespace gridproof::python
