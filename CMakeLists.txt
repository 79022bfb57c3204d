cmake_minimum_required(VERSION 3.25)
project(gridproof VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "An exact solver and level checker for turn-based grid puzzles")

option(GRIDPROOF_TESTS "Build the tests" OFF)
option(GRIDPROOF_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDPROOF_UNITY "Compile each folder as one unit" ON)
option(GRIDPROOF_WERROR "Treat warnings as errors" OFF)
set(GRIDPROOF_SANITIZERS "" CACHE STRING "For -fsanitize, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/BuildOptions.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(src/gridproof)
add_subdirectory(src/cli)
if(GRIDPROOF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDPROOF_BENCHMARKS)
  add_subdirectory(bench)
endif()
