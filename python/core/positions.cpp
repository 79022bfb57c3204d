#include "bindings.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"
#include "gridproof/scene/terminal.hpp"
#include "gridproof/tools/learn/labels.hpp"

namespace gridproof::python {
namespace {

struct PositionHandle {
  LevelHandle owner;  // first, so that it outlives the position
  Position position;

  PositionHandle after(const MoveList& words) const {
    PositionHandle next = *this;
    if (position.status() == Status::won && !words.empty())
      refuse({position.move_count() + 1, words.front(), "comes after the level is won"});
    if (const auto refusal = next.position.play(owner.document->moves_in(words))) refuse(*refusal);
    return next;
  }

  [[noreturn]] static void refuse(const Refusal& refusal) {
    const nb::object type = nb::module_::import_("gridproof.errors").attr("IllegalMoveError");
    PyErr_SetObject(type.ptr(),
                    type(valid_utf8(in_words(refusal)), refusal.move, refusal.number).ptr());
    throw nb::python_error();
  }

  auto to_array() const {
    Observation seen = position.observe();
    const std::size_t rows = seen.size.rows;
    const std::size_t cols = seen.size.cols;
    return array_of<std::uint8_t>(std::move(seen.cells), {seen.features.size(), rows, cols});
  }

  std::string text() const {
    constexpr Size kAnyRoom{10'000, 10'000};
    return render_panels(position.draw(), {}, kAnyRoom).value_or("");
  }

  std::string svg() const {
    return svg_for_a_page({owner.level().name(), position.description(), position.draw()});
  }
};

struct LabelsHandle {
  LevelHandle owner;
  Labels labels;

  auto observations() const {
    const Observation first = owner.level().start().observe();
    const std::size_t rows = first.size.rows;
    const std::size_t cols = first.size.cols;
    auto cells = interruptibly(
        {}, [&](const Limits& limits) { return observe_all(owner.level(), labels, limits); });
    return array_of<std::uint8_t>(std::move(cells),
                                  {labels.size(), first.features.size(), rows, cols});
  }
};

}  // namespace

void bind_positions(nb::module_& module) {
  nb::class_<PositionHandle>(module, "Position")
      .def("play", &PositionHandle::after)
      .def("moves", [](const PositionHandle& handle) { return handle.position.moves(); })
      .def("legal_moves",
           [](const PositionHandle& handle) { return handle.position.legal_moves(); })
      .def("status", [](const PositionHandle& handle) { return word(handle.position.status()); })
      .def("key",
           [](const PositionHandle& handle) {
             const std::string key = handle.position.key();
             return nb::bytes(key.data(), key.size());
           })
      .def("features",
           [](const PositionHandle& handle) { return handle.position.observe().features; })
      .def("description",
           [](const PositionHandle& handle) { return handle.position.description(); })
      .def("to_array", &PositionHandle::to_array, nb::rv_policy::reference)
      .def("text", &PositionHandle::text)
      .def("svg", &PositionHandle::svg);
  module.def(
      "start",
      [](const LevelHandle& handle, const std::string& seed) {
        return PositionHandle{handle, handle.level().start({seed})};
      },
      nb::call_guard<WithoutGil>());

  nb::class_<LabelsHandle>(module, "Labels")
      .def("moves", [](const LabelsHandle& handle) { return handle.labels.moves; })
      .def("caveat", [](const LabelsHandle& handle) { return handle.labels.caveat; })
      .def("moves_to", [](const LabelsHandle& handle,
                          std::size_t index) { return handle.labels.moves_to(index); })
      .def(
          "distances",
          [](const LabelsHandle& handle) {
            return array_of<std::int64_t>(handle.labels.distances, {handle.labels.size()});
          },
          nb::rv_policy::reference)
      .def(
          "best_moves",
          [](const LabelsHandle& handle) {
            const Labels& labels = handle.labels;
            return array_of<bool>(labels.is_best, {labels.size(), labels.moves.size()});
          },
          nb::rv_policy::reference)
      .def("observations", &LabelsHandle::observations, nb::rv_policy::reference);
  module.def("label", [](const LevelHandle& handle, const Limits& limits) {
    return LabelsHandle{handle, interruptibly(limits, [&](const Limits& own) {
                          return label_positions(handle.level(), own);
                        })};
  });
}

}  // namespace gridproof::python
