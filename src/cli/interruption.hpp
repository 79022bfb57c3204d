#pragma once

#include <atomic>
#include <csignal>

namespace gridproof::cli {

/// While one lives, Ctrl-C or another signal sets a flag and does not end the program.
class Interruption {
 public:
  explicit Interruption(int signal = SIGINT) : signal_(signal) {
    sigaction(signal_, nullptr, &before_);
    if (before_.sa_handler == SIG_IGN) return;  // as in a background job
    Action action{};
    action.sa_handler = [](int) { flag() = true; };
    action.sa_flags = SA_RESTART;
    sigaction(signal_, &action, nullptr);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { sigaction(signal_, &before_, nullptr); }

  static std::atomic<bool>& flag() {
    static constinit std::atomic<bool> has_come = false;
    return has_come;
  }

 private:
  using Action = struct sigaction;

  int signal_;
  Action before_{};
};

}  // namespace gridproof::cli
