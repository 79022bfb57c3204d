#pragma once

#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>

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

/// While one lives, the signals that ask the program to end, or that a `ulimit` sends, have to
/// wait. They are caught and sent again, because blocking them would hold for only one thread.
class DeferredSignals {
 public:
  DeferredSignals() {
    Action action{};
    action.sa_handler = [](int signal) { pending() |= 1U << signal; };
    action.sa_flags = SA_RESTART;
    for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &action, &before_[i]);
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() {
    for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &before_[i], nullptr);
    const unsigned caught = pending().exchange(0);
    for (const int signal : kSignals) {
      if ((caught >> signal & 1) != 0) static_cast<void>(std::raise(signal));
    }
  }

 private:
  using Action = struct sigaction;

  static constexpr std::array kSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};

  /// One bit for each signal.
  static std::atomic<unsigned>& pending() {
    static constinit std::atomic<unsigned> bits = 0;
    return bits;
  }

  std::array<Action, kSignals.size()> before_{};
};

}  // namespace gridproof::cli
