#pragma once

#include <functional>
#include <memory>

namespace gridproof {

/// A thread pool for numbered tasks, in which the caller works too. If the build or the system
/// cannot provide enough threads, fewer do the same work.
class Workers {
 public:
  using Job = std::function<void(int task, int worker)>;

  explicit Workers(int count);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Starts the tasks in order from 0, and returns when all have ended. Worker 0 is the caller. If
  /// a task throws, no more tasks start, and the exception is rethrown here.
  void run(int tasks, const Job& job);

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;  // null if the caller is the only worker
};

}  // namespace gridproof
