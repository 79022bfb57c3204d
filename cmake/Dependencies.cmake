# An installed package is used where there is one; otherwise a pinned release is fetched.
include(FetchContent)

macro(gridproof_dependency package minimum repository tag)
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM)
  find_package(${package} ${minimum} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    message(STATUS "${package} is not installed: fetching ${tag}")
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()

set(FMT_INSTALL OFF)
set(INSTALL_GTEST OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_TESTING OFF)

gridproof_dependency(fmt 9 fmtlib/fmt 9.1.0)
gridproof_dependency(nlohmann_json 3.11 nlohmann/json v3.11.2)
gridproof_dependency(tomlplusplus 3.3 marzer/tomlplusplus v3.3.0)
gridproof_dependency(CLI11 2.1 CLIUtils/CLI11 v2.1.2)

# Debian's fmt is a shared library, and the program is static. Its headers alone would do, but then
# every unit compiles all of it, which takes a third of the build.
add_library(gridproof_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt_library.cpp)
target_compile_features(gridproof_fmt PUBLIC cxx_std_20)
if(fmt_FOUND AND fmt_VERSION VERSION_GREATER_EQUAL 10)
  target_link_libraries(gridproof_fmt PUBLIC fmt::fmt-header-only)
else()
  target_include_directories(gridproof_fmt SYSTEM PUBLIC
    $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
endif()

if(GRIDPROOF_TESTS)
  gridproof_dependency(GTest 1.12 google/googletest release-1.12.1)
endif()
if(GRIDPROOF_BENCHMARKS)
  gridproof_dependency(benchmark 1.7 google/benchmark v1.7.1)
endif()
