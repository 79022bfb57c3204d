// cmake/Dependencies.cmake on a machine with none of the libraries, and with no network.
#include <gtest/gtest.h>

#include <cstdlib>

#include "support/program.hpp"

namespace gridproof::test {
namespace {

TEST(FetchedLibraries, GiveTheirHeadersWhateverTheirOwnCMakeFilesNeed) {
  const Scratch scratch;
  // Each stand-in has one header, and a CMakeLists.txt that no CMake accepts.
  scratch.write("CMakeLists.txt", R"cmake(cmake_minimum_required(VERSION 3.25)
project(user CXX)
function(stand_in package header)
  set(folder ${PROJECT_BINARY_DIR}/${package})
  file(WRITE ${folder}/CMakeLists.txt "cmake_minimum_required(VERSION 99)")
  file(WRITE ${folder}/include/${header} "using ${package} = int;\n")
  file(APPEND ${PROJECT_BINARY_DIR}/user.cpp "#include <${header}>\n${package} uses_${package};\n")
  set(FETCHCONTENT_SOURCE_DIR_${package} ${folder} PARENT_SCOPE)
endfunction()
stand_in(CLI11 CLI/CLI.hpp)
stand_in(GRIDPROOF_FMT fmt/core.h)
stand_in(GRIDPROOF_NLOHMANN nlohmann/json.hpp)
stand_in(GRIDPROOF_TOML__ toml++/toml.h)

set(FETCHCONTENT_FULLY_DISCONNECTED ON)
set(CMAKE_DISABLE_FIND_PACKAGE_CLI11 ON)
set(CMAKE_IGNORE_PATH /include /usr/include /usr/local/include /opt/homebrew/include)
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
set(GRIDPROOF_PROGRAM ON)
include("${SOURCE}/cmake/Dependencies.cmake")

add_library(user OBJECT ${PROJECT_BINARY_DIR}/user.cpp)
target_link_libraries(user CLI11::CLI11 gridproof_fmt gridproof_json gridproof_toml)
)cmake");
  const char* const path = std::getenv("PATH");
  const Result result =
      run_script("PATH='" + std::string(path != nullptr ? path : "") +
                     "'; cmake -G Ninja -B build -DSOURCE='" +
                     std::filesystem::current_path().string() + "' && ninja -C build user",
                 scratch);
  EXPECT_EQ(result.code, 0) << result.out;
}

}  // namespace
}  // namespace gridproof::test
