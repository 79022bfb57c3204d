# Spoils the example's Space in one way at a time. Each error is to be short, and to name the piece.
file(READ ${SOURCE}/examples/own-puzzle/sliding_blocks.hpp puzzle)
string(REPLACE "#pragma once" "#include <gridproof/search.hpp>" puzzle "${puzzle}")

function(expect_error from to complaint)
  string(REPLACE "${from}" "${to}" spoilt "${puzzle}")
  file(WRITE ${BUILD}/spoilt_space.cpp "${spoilt}
auto outcome = gridproof::best_solution(SlidingBlocks(kKlotski));")
  execute_process(
    COMMAND ${COMPILER} -std=c++20 -fsyntax-only -I${SOURCE}/src -I${SOURCE}/include ${BUILD}/spoilt_space.cpp
    ERROR_VARIABLE errors)
  string(REGEX MATCHALL "\n" lines "${errors}")
  list(LENGTH lines count)
  string(FIND "${errors}" "${complaint}" found)
  if(found EQUAL -1 OR count GREATER 15)
    message(SEND_ERROR "expected at most 15 lines with \"${complaint}\", but got:\n${errors}")
  endif()
endfunction()

expect_error("Move" "Step" "a Space needs a public, copyable type Move")
expect_error("is_goal" "is_won" "a Space needs: bool is_goal(")
expect_error("auto visit) const" "auto visit)" "a Space needs: void for_each_move(")
expect_error("unpack" "decode" "a Space needs: State unpack(")
expect_error("State start()" "long lower_bound(State) const; State start()" "expected: int lower_bound(")
