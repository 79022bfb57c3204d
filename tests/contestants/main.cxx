#include <map>

#include "contestant.hpp"

int main(int argc, char** argv) {
  using namespace contestant;
  const std::map<std::string_view, void (*)(Mistake)> problems{{"abbott", abbott},
                                                               {"escape", escape},
                                                               {"mayan", mayan},
                                                               {"road-to-1600", road_to_1600},
                                                               {"three-pieces", three_pieces}};
  const auto problem = argc == 3 ? problems.find(argv[1]) : problems.end();
  if (problem == problems.end()) return 2;
  problem->second(argv[2]);
}
