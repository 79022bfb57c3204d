// The five judges, as a contestant's output reaches them.
#include <array>
#include <utility>

#include "gridproof/tools/stress/judge.hpp"
#include "harness.hpp"

void gridproof::fuzz::try_input(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kInputs{{
      {"three-pieces", "3\n2 7 6\n9 5 1\n4 3 8\n"},
      {"road-to-1600", "3\n"},
      {"mayan", "2\n1 0\n0\n1 0\n0\n1 0\n"},
      {"escape", "2 2 0 4\n2 2 1 4\nS 1 1 2 2\n"},
      {"abbott", "A\n2 1 N 2 2\n1 1 NR *\n1 2 ER *\n0\nB\n1 1 N 1 2\n0\nEND\n"},
  }};
  for (const auto& [name, input] : kInputs) {
    const Judgement judgement =
        judge(*find_kind(name), {"input", input, source_of(bytes), nullptr});
    require(judgement.ruling != Judgement::Ruling::failed, "no output makes a judge fail");
  }
}
