#pragma once

#include <string_view>

/// Solutions to the contest problems as a learner might write them. Each makes the mistake that it
/// is told to, or none. They read standard input and print the answer.
namespace contestant {

using Mistake = std::string_view;

void abbott(Mistake mistake);
void escape(Mistake mistake);
void mayan(Mistake mistake);
void road_to_1600(Mistake mistake);
void three_pieces(Mistake mistake);

}  // namespace contestant
