#include "bindings.hpp"
#include "gridproof/app/check.hpp"
#include "gridproof/app/convert.hpp"
#include "gridproof/app/solve.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/kinds/all.hpp"
#include "gridproof/model/wording.hpp"
#include "gridproof/tools/solve/solve_all.hpp"

namespace gridproof::python {
namespace {

using Mistake = std::tuple<std::string, std::int64_t, int>;

Mistake as_tuple(const InputError& error) {
  return {valid_utf8(message_of(error)), error.place().line, error.place().column};
}

struct DocumentHandle {
  DocumentHandle(const std::string& name, const nb::bytes& data, const std::string& kind,
                 const std::string& encoding) {
    const std::string_view bytes(data.c_str(), data.size());
    const Kind* const named = kind.empty() ? nullptr : find_kind(kind);
    if (named == nullptr && !kind.empty()) throw Unsupported("there is no kind " + quote(kind));
    const WithoutGil released;
    document = std::make_shared<const app::Document>(app::open_document(
        name, decode_text(source_of(bytes), encoding, bytes.size()), named, {.time = Seconds(60)}));
    if (const auto& error = document->pack.error) throw InputError(*error);
  }

  std::vector<LevelHandle> levels() const {
    std::vector<LevelHandle> all;
    all.reserve(document->pack.levels.size());
    for (std::size_t index = 0; index < document->pack.levels.size(); ++index)
      all.push_back({document, index});
    return all;
  }

  std::vector<Mistake> warnings() const {
    std::vector<Mistake> all;
    std::ranges::transform(document->pack.remarks, std::back_inserter(all), as_tuple);
    return all;
  }

  /// Returns each level's result, and the text of the baseline with those results.
  std::pair<std::vector<std::string>, std::string> check(const std::optional<std::string>& baseline,
                                                         const Limits& limits) const {
    if (const auto obstacle = app::obstacle_to_check(*document)) throw Unsupported(*obstacle);
    return interruptibly(limits, [&](const Limits& shared) {
      const app::BaselineCheck comparison(*document, baseline);
      std::map<std::size_t, CheckResult> results;
      const auto check_one = [&](std::size_t index, const Limits& own) -> std::function<void()> {
        return [&, index, result = comparison.check(index, own)] { results[index] = result; };
      };
      run_pack(document->pack.levels.size(), shared, check_one, {});
      std::vector<std::string> lines;
      lines.reserve(results.size());
      for (const auto& [index, result] : results)
        lines.push_back(json_of(document->subject(index), result));
      for (const auto& removed : comparison.removed())
        lines.push_back(json_of(removed.subject, removed.result));
      return std::pair(std::move(lines), comparison.updated(results, true).text);
    });
  }

  std::shared_ptr<const app::Document> document;
};

std::string replayed(const LevelHandle& handle, const MoveList& words, const std::string& seed,
                     const Limits& limits) {
  return interruptibly(limits, [&](const Limits& own) {
    Budget budget(own);
    const MoveList moves = handle.document->moves_in(words);
    return json_of(handle.subject(),
                   handle.level().replay(moves, {.seed = seed, .budget = &budget}));
  });
}

std::string analysed(const LevelHandle& handle, bool wants_needs, int solutions,
                     const Limits& limits) {
  return interruptibly(limits, [&](const Limits& own) {
    const AnalysisOptions options{own, std::clamp(solutions, 0, kMostListedSolutions), wants_needs};
    return json_of(handle.subject(), analyse(handle.level(), options));
  });
}

std::string picture_of(const LevelHandle& handle, const MoveList& words, const std::string& seed,
                       const std::string& caption) {
  Solution shown;
  shown.moves = handle.document->moves_in(words);
  shown.seed = seed;
  const View view = words.empty() ? View::storyboard : View::animation;
  return svg_for_a_page(app::card_of(*handle.document, handle.index, shown, caption, view));
}

}  // namespace

void bind_levels(nb::module_& module) {
  nb::class_<DocumentHandle>(module, "Document")
      .def(nb::init<const std::string&, const nb::bytes&, const std::string&, const std::string&>())
      .def("kind", [](const DocumentHandle& handle) { return handle.document->pack.kind->name; })
      .def("levels", &DocumentHandle::levels)
      .def("warnings", &DocumentHandle::warnings)
      .def("check", &DocumentHandle::check, nb::arg("baseline").none(), nb::arg("limits"));

  nb::class_<LevelHandle>(module, "Level")
      .def("name", [](const LevelHandle& handle) { return valid_utf8(handle.level().name()); })
      .def("mistake",
           [](const LevelHandle& handle) {
             const auto& mistake = handle.level().mistake();
             return mistake ? std::optional(as_tuple(*mistake)) : std::nullopt;
           })
      .def("keys",
           [](const LevelHandle& handle) {
             return handle.level().has_moves() ? handle.level().playable().controls().keys
                                               : MoveList();
           })
      .def("replay", replayed)
      .def("analyse", analysed)
      .def("svg", picture_of, nb::call_guard<WithoutGil>());
}

}  // namespace gridproof::python
