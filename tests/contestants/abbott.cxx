#include <array>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "contestant.hpp"

namespace {

/// A row, a column, and a heading in quarter turns from north.
using Walker = std::array<int, 3>;
using Signs = std::map<Walker, std::string>;

int quarters_of(char heading) { return static_cast<int>(std::string_view("NESW").find(heading)); }

Walker stepped(Walker walker, char turn) {
  const int heading = (walker[2] + static_cast<int>(std::string_view("FR?L").find(turn))) % 4;
  return {walker[0] + int{heading == 2} - int{heading == 0},
          walker[1] + int{heading == 1} - int{heading == 3}, heading};
}

std::vector<Walker> shortest_route(Walker start, Walker goal, Signs& signs,
                                   contestant::Mistake mistake) {
  const auto is_goal = [&](Walker walker) { return walker[0] == goal[0] && walker[1] == goal[1]; };
  if (mistake == "goal_at_entrance" && is_goal(start)) return {start};
  std::set<Walker> seen;
  for (std::deque<std::vector<Walker>> queue{{start, stepped(start, 'F')}}; !queue.empty();
       queue.pop_front()) {
    const Walker walker = queue.front().back();
    if (is_goal(walker)) return queue.front();
    if (!seen.insert({walker[0], walker[1], mistake == "visits_cells_once" ? 0 : walker[2]}).second)
      continue;
    for (const char turn : signs[walker])
      queue.emplace_back(queue.front()).push_back(stepped(walker, turn));
  }
  return {};
}

void print_route(const std::vector<Walker>& route, contestant::Mistake mistake) {
  if (route.empty()) std::cout << "  No Solution Possible\n";
  for (std::size_t i = 0; i < route.size(); ++i) {
    std::cout << (i % 10 == 0 ? "  (" : " (") << route[i][0] << ',' << route[i][1] << ')';
    if (i % 10 == 9 || i + 1 == route.size()) std::cout << '\n';
  }
  if (mistake == "blank_line_after_ten" && !route.empty() && route.size() % 10 == 0)
    std::cout << '\n';
}

}  // namespace

void contestant::abbott(Mistake mistake) {
  Signs signs;
  for (std::string word; std::cin >> word && word != "END";) {
    std::cout << word << '\n';
    Walker start{};
    Walker goal{};
    std::cin >> start[0] >> start[1] >> word >> goal[0] >> goal[1];
    start[2] = quarters_of(word[0]);
    if (mistake != "keeps_signs") signs.clear();
    for (int row = 0, col = 0; std::cin >> row && row != 0 && std::cin >> col;) {
      while (std::cin >> word && word != "*")
        signs[{row, col, quarters_of(word[0])}] = word.substr(1);
    }
    print_route(shortest_route(start, goal, signs, mistake), mistake);
  }
}
