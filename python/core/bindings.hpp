#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <chrono>
#include <future>
#include <thread>

#include "gridproof/api/json.hpp"
#include "gridproof/scene/svg.hpp"

/// The module `gridproof._core`. Results leave it as the command's JSON, and the Python files give
/// them their types.
namespace gridproof::python {

namespace nb = nanobind;

/// A level, with a share in the document that owns it.
struct LevelHandle {
  std::shared_ptr<const app::Document> document;
  std::size_t index;

  const Level& level() const { return document->level(index); }
  app::Subject subject() const { return document->subject(index); }
};

/// Lets other Python threads run for as long as it lives.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // At exit, Python unwinds a daemon thread from that call. In a destructor that would abort.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

 private:
  PyThreadState* state_ = PyEval_SaveThread();
};

/// Calls `is_done`, which should wait a little, until it returns true. Other Python threads run in
/// the meantime. On Ctrl-C, it calls `cancel` and throws.
template <class IsDone, class Cancel>
void wait_until(IsDone is_done, Cancel cancel) {
  while (true) {
    if (const WithoutGil released; is_done(std::chrono::milliseconds(20))) return;
    if (PyErr_CheckSignals() == 0) continue;
    {
      const WithoutGil released;
      cancel();
    }
    throw nb::python_error();
  }
}

/// Returns `job(limits)`. Only Python's main thread hears of signals, so the job gets another.
template <class Job>
auto interruptibly(Limits limits, Job job) {
  std::atomic<bool> is_cancelled = false;
  limits.cancelled = &is_cancelled;
  auto result = std::async(std::launch::async, job, limits);
  wait_until([&](auto patience) { return result.wait_for(patience) == std::future_status::ready; },
             [&] {
               is_cancelled = true;
               result.wait();
             });
  return result.get();
}

template <class... Arguments>
std::string json_of(const Arguments&... arguments) {
  return written_by([&](TextWriter& out) { api::write_json(arguments..., out); });
}

/// An array that owns its values.
template <class Shown, class Stored>
nb::ndarray<nb::numpy, Shown> array_of(std::vector<Stored> values,
                                       std::initializer_list<std::size_t> shape) {
  static_assert(sizeof(Shown) == sizeof(Stored));
  auto owned = std::make_unique<std::vector<Stored>>(std::move(values));
  const nb::capsule owner(
      owned.get(), [](void* vector) noexcept { delete static_cast<std::vector<Stored>*>(vector); });
  return {owned.release()->data(), shape, owner};
}

/// Pictures that share a notebook's page must not share ids.
std::string svg_for_a_page(const Card& card);

void bind_levels(nb::module_& module);
void bind_positions(nb::module_& module);
void bind_solving(nb::module_& module);
void bind_design(nb::module_& module);

}  // namespace gridproof::python
