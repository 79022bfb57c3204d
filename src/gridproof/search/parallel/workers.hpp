#pragma once

#include <functional>
#include <memory>

namespace gridproof {

/// Threads that share out numbered tasks. The caller is one of them. Where threads cannot be had,
/// at build time or at run time, there are fewer and the same work gets done.
class Workers {
 public:
  using Job = std::function<void(int task, int worker)>;

  explicit Workers(int count);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Starts the tasks from 0 up, and returns when all have ended. Workers are numbered from 0,
  /// which is the caller. After an exception no more tasks start, and it is thrown from here.
  void run(int tasks, const Job& job);

 private:
  class Pool;
  std::unique_ptr<Pool> pool_;  // null for the caller alone
};

}  // namespace gridproof
