cmake_minimum_required(VERSION 3.25)
project(own_puzzle LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(GRIDPROOF_URL "" CACHE STRING "A git URL to fetch gridproof from, if it is not installed")
set(GRIDPROOF_TAG main CACHE STRING "The branch, tag or commit to fetch")
if(GRIDPROOF_URL)
  include(FetchContent)
  set(GRIDPROOF_KINDS OFF)  # just the search engine, which needs no other library
  FetchContent_Declare(gridproof GIT_REPOSITORY ${GRIDPROOF_URL} GIT_TAG ${GRIDPROOF_TAG})
  FetchContent_MakeAvailable(gridproof)
else()
  find_package(gridproof REQUIRED)
endif()

add_executable(own_puzzle main.cpp)
target_link_libraries(own_puzzle PRIVATE gridproof::gridproof)
