#include <condition_variable>
#include <mutex>

#include "bindings.hpp"
#include "gridproof/app/solve.hpp"
#include "gridproof/base/text.hpp"
#include "gridproof/model/wording.hpp"
#include "gridproof/tools/solve/solve_all.hpp"

namespace gridproof::python {
namespace {

void make_request(app::SolveRequest* request, bool takes_any, const std::string& metric,
                  const std::string& seed, const std::vector<int>& avoided_rules,
                  const std::optional<MoveList>& after, const std::optional<MoveList>& known) {
  if (std::ranges::count(kMetricNames, metric) == 0)
    throw Unsupported("unexpected metric " + quote(metric) + ", expected moves or pushes");
  new (request) app::SolveRequest{.seed = seed,
                                  .takes_any = takes_any,
                                  .after = after,
                                  .avoided_rules = avoided_rules,
                                  .on_solution = {},
                                  .known = known,
                                  .metric = metric == "pushes" ? Metric::pushes : Metric::moves};
}

struct Answer {
  Answer(LevelHandle level, const app::SolveRequest& request, const Limits& limits)
      : owner(std::move(level)), result(app::solve(*owner.document, owner.index, request, limits)) {
    if (result.refusal) throw Unsupported(in_words(*result.refusal));
  }

  std::string json() const { return json_of(owner.subject(), result.solution, result.stored); }
  std::string words() const { return valid_utf8(in_words(result.solution)); }
  std::string svg() const {
    const View view = has_solution(result.solution.verdict) ? View::animation : View::storyboard;
    return svg_for_a_page(
        app::card_of(*owner.document, owner.index, result.from_the_start(), words(), view));
  }

  LevelHandle owner;
  app::SolveResult result;
};

/// Solves levels in the background, and hands out their answers in order.
class AnswerStream {
 public:
  AnswerStream(std::vector<LevelHandle> levels, app::SolveRequest request, Limits limits)
      : levels_(std::move(levels)), request_(std::move(request)), limits_(std::move(limits)) {
    limits_.cancelled = &is_cancelled_;
    work_ = std::async(std::launch::async, [this] { solve_levels(); });
  }
  AnswerStream(const AnswerStream&) = delete;
  AnswerStream& operator=(const AnswerStream&) = delete;
  ~AnswerStream() { is_cancelled_ = true; }

  /// Waits for some answers. There are none once all have been taken.
  std::vector<Answer> take() {
    wait_until(
        [&](auto patience) {
          std::unique_lock lock(mutex_);
          return changed_.wait_for(lock, patience, [&] { return is_over_ || !answers_.empty(); });
        },
        [&] { is_cancelled_ = true; });
    const std::scoped_lock lock(mutex_);
    if (answers_.empty() && failure_) std::rethrow_exception(failure_);
    return std::exchange(answers_, {});
  }

 private:
  template <class Change>
  void publish(Change change) {
    const std::scoped_lock lock(mutex_);
    change();
    changed_.notify_all();
  }

  void solve_levels() {
    const auto solve_one = [&](std::size_t place, const Limits& own) -> std::function<void()> {
      return [this, answer = Answer(levels_[place], request_, own)] {
        publish([&] { answers_.push_back(answer); });
      };
    };
    try {
      run_pack(levels_.size(), limits_, solve_one, {});
    } catch (...) {
      publish([&] { failure_ = std::current_exception(); });
    }
    publish([&] { is_over_ = true; });
  }

  std::vector<LevelHandle> levels_;
  app::SolveRequest request_;
  Limits limits_;
  std::atomic<bool> is_cancelled_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Answer> answers_;
  std::exception_ptr failure_;
  bool is_over_ = false;
  std::future<void> work_;  // last, as its destructor waits for the thread
};

}  // namespace

void bind_solving(nb::module_& module) {
  nb::class_<app::SolveRequest>(module, "SolveRequest")
      .def("__init__", make_request, nb::arg("any"), nb::arg("metric"), nb::arg("seed"),
           nb::arg("avoid_rules"), nb::arg("after").none(), nb::arg("improve").none());
  nb::class_<Answer>(module, "Answer")
      .def("json", &Answer::json)
      .def("words", &Answer::words)
      .def("svg", &Answer::svg, nb::call_guard<WithoutGil>());
  module.def("solve", [](const LevelHandle& handle, const app::SolveRequest& request,
                         const Limits& limits) {
    return interruptibly(limits, [&](const Limits& own) { return Answer(handle, request, own); });
  });
  nb::class_<AnswerStream>(module, "AnswerStream")
      .def(nb::init<std::vector<LevelHandle>, app::SolveRequest, Limits>())
      .def("take", &AnswerStream::take);
}

}  // namespace gridproof::python
