#include "bindings.hpp"
#include "gridproof/base/machine.hpp"
#include "gridproof/base/random.hpp"
#include "gridproof/base/text.hpp"

namespace gridproof::python {
namespace {

template <class... Arguments>
void raise_as(const char* name, const std::exception& error, const Arguments&... arguments) {
  const nb::object type = nb::module_::import_("gridproof.errors").attr(name);
  PyErr_SetObject(type.ptr(), type(valid_utf8(error.what()), arguments...).ptr());
}

void translate(const std::exception_ptr& thrown, void*) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    raise_as("InputError", error, "", error.place().line, error.place().column);
  } catch (const LimitReached& error) {
    raise_as("LimitReachedError", error);
  } catch (const Unsupported& error) {
    raise_as("UnsupportedError", error);
  } catch (const Unpredictable& error) {
    raise_as("UnsupportedError", error);
  } catch (const SceneTooLarge& error) {
    raise_as("UnsupportedError", error);
  }
}

/// The defaults are those of the command.
void make_limits(Limits* limits, std::optional<double> time, std::optional<std::int64_t> states,
                 std::optional<std::int64_t> memory, std::optional<int> threads) {
  constexpr double kUsualSeconds = 60;
  constexpr int kMostThreads = 64;
  if (!(time.value_or(1) > 0) || states.value_or(1) < 1 || memory.value_or(1) < 1 ||
      threads.value_or(1) < 1)
    throw Unsupported("unexpected limit, expected time, states, memory and threads to be positive");
  new (limits) Limits{.memory = memory,
                      .threads = std::min(threads ? *threads : usable_cores(), kMostThreads),
                      .states = states};
  if (time || !states) limits->time = Seconds(time.value_or(kUsualSeconds));
}

}  // namespace

std::string svg_for_a_page(const Card& card) {
  const std::uint64_t digest = digest_of(render_svg({&card, 1}));
  return render_svg({&card, 1}, "g" + std::to_string(digest) + '-');
}

}  // namespace gridproof::python

NB_MODULE(_core, module) {  // NOLINT(*-unnecessary-value-param): the macro's own signature
  using namespace gridproof::python;
  nb::register_exception_translator(translate);
  module.attr("version") = GRIDPROOF_VERSION;
  nb::class_<gridproof::Limits>(module, "Limits")
      .def("__init__", make_limits, nb::arg("time").none(), nb::arg("states").none(),
           nb::arg("memory").none(), nb::arg("threads").none());
  bind_positions(module);
  bind_levels(module);
  bind_solving(module);
  bind_design(module);
}
