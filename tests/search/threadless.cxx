// A program of its own: in a build with no threads, asking for some changes nothing.
#include <set>
#include <thread>

#include "gridproof/search/algorithms/best_solution.hpp"
#include "spaces.hpp"

namespace {

struct Tree : gridproof::test::Endless {
  mutable std::set<std::thread::id> visitors;

  bool is_goal(State state) const {
    visitors.insert(std::this_thread::get_id());
    return state == 100'000;
  }
};

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): that fails the test too
  const Tree tree;
  gridproof::Budget budget({.threads = 4});
  const auto outcome = shortest(tree, Tree::start(), budget);
  const bool is_right =
      outcome.verdict == gridproof::Verdict::optimal && outcome.moves.size() == 16;
  return is_right && tree.visitors.size() == 1 ? 0 : 1;
}
