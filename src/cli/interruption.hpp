#pragma once

#include <atomic>
#include <csignal>

namespace gridproof::cli {

/// While one lives, Ctrl-C sets a flag and does not end the program.
class Interruption {
 public:
  Interruption() {
    sigaction(SIGINT, nullptr, &before_);
    if (before_.sa_handler == SIG_IGN) return;  // as in a background job
    Action action{};
    action.sa_handler = [](int) { flag() = true; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { sigaction(SIGINT, &before_, nullptr); }

  static std::atomic<bool>& flag() {
    static constinit std::atomic<bool> has_come = false;
    return has_come;
  }

 private:
  using Action = struct sigaction;

  Action before_{};
};

}  // namespace gridproof::cli
