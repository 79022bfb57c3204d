// Only this unit knows where the build is, so the others compile the same in every checkout.
#include "support/program.hpp"

namespace gridproof::test {

std::string program_path() { return GRIDPROOF_PROGRAM; }
std::string contestant_path() { return GRIDPROOF_CONTESTANT; }

}  // namespace gridproof::test
