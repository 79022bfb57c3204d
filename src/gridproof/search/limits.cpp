#include "gridproof/search/limits.hpp"

#include "gridproof/base/machine.hpp"

namespace gridproof {

std::uint64_t default_memory_limit() { return usable_memory() / 2; }

const char* LimitReached::what() const noexcept {
  switch (limit_) {
    case Limit::time: return "the time limit was reached";
    case Limit::memory: return "the memory limit was reached";
    case Limit::cancelled: return "the search was stopped";
    case Limit::states: return "the limit on states was reached";
    case Limit::capacity: break;
  }
  return "the search went as far as the solver can go";
}

}  // namespace gridproof
