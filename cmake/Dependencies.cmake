# An installed package is used where there is one; otherwise a pinned release is fetched.
include(FetchContent)

macro(gridproof_fetch package repository tag)
  message(STATUS "Fetching ${repository} ${tag}, as it is not installed")
  FetchContent_Declare(${package}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ON SYSTEM ${ARGN})
  FetchContent_MakeAvailable(${package})
endmacro()

# Sets `result` to a library's include folder. The library's own CMake files are not run, so it
# does not matter which versions of CMake they suit.
function(gridproof_fetch_headers result package repository tag)
  gridproof_fetch(${package} ${repository} ${tag} SOURCE_SUBDIR include)
  FetchContent_GetProperties(${package} SOURCE_DIR sources)
  set(${result} ${sources}/include PARENT_SCOPE)
endfunction()

macro(gridproof_dependency package minimum repository tag)
  find_package(${package} ${minimum} CONFIG QUIET)
  if(NOT ${package}_FOUND)
    gridproof_fetch(${package} ${repository} ${tag})
  endif()
endmacro()

# Gives `target` just the headers of a library: Debian's targets are shared libraries, the program is
# static, and our users are to need none of them. They are reached through a link of their own, so
# that a build for another system can use them without seeing the host's C library.
function(gridproof_use_headers target scope header repository tag)
  cmake_path(GET header PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER ${folder} package)
  find_path(GRIDPROOF_${package}_HEADERS ${header}
    PATHS /usr/include /usr/local/include /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH)
  set(headers ${GRIDPROOF_${package}_HEADERS})
  if(NOT headers)
    gridproof_fetch_headers(headers gridproof_${package} ${repository} ${tag})
  endif()
  set(links ${PROJECT_BINARY_DIR}/headers/${package})
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${headers}/${folder} ${links}/${folder} SYMBOLIC)
  target_include_directories(${target} SYSTEM ${scope} $<BUILD_INTERFACE:${links}>)
endfunction()

# Where ./dev puts the libraries that Debian lacks.
set(dev_cache $ENV{HOME}/.cache/gridproof)
if(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
  set(dev_cache $ENV{XDG_CACHE_HOME}/gridproof)
endif()

# Makes the target gridproof_NAME for a library of one source file. It is linked statically, and
# installed with our libraries, so that users need not have it.
macro(gridproof_static_library name header source repository tag)
  string(TOUPPER GRIDPROOF_${name} prefix)
  # The system's archive may be for another processor, and cannot go into a shared module.
  if(NOT CMAKE_CROSSCOMPILING AND NOT GRIDPROOF_PYTHON)
    find_library(${prefix}_LIBRARY lib${name}.a)
  endif()
  if(${prefix}_LIBRARY)
    find_path(${prefix}_HEADERS ${header} REQUIRED)
    add_library(gridproof_${name} INTERFACE)
    target_link_libraries(gridproof_${name} INTERFACE $<BUILD_INTERFACE:${${prefix}_LIBRARY}>
      $<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${CMAKE_INSTALL_LIBDIR}/libgridproof_${name}.a>)
    set(headers ${${prefix}_HEADERS})
  else()
    find_path(${prefix}_SOURCES ${source} PATHS ${dev_cache}/${name} NO_CMAKE_FIND_ROOT_PATH)
    set(sources ${${prefix}_SOURCES})
    if(NOT sources)
      # Naming a folder with no CMakeLists.txt keeps the library's own from being run.
      gridproof_fetch(gridproof_${name} ${repository} ${tag} SOURCE_SUBDIR none)
      set(sources ${gridproof_${name}_SOURCE_DIR})
    endif()
    if(${source} MATCHES "[.]c$")
      enable_language(C)
    endif()
    add_library(gridproof_${name} STATIC ${sources}/${source})
    target_compile_options(gridproof_${name} PRIVATE -w)
    set_target_properties(gridproof_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    get_filename_component(headers ${sources}/${source} DIRECTORY)
  endif()
  target_include_directories(gridproof_${name} SYSTEM INTERFACE $<BUILD_INTERFACE:${headers}>)
endmacro()

# fmt's headers alone would do, but then every unit compiles all of it, a third of the build.
add_library(gridproof_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt_library.cpp)
target_compile_features(gridproof_fmt PUBLIC cxx_std_20)
gridproof_use_headers(gridproof_fmt PUBLIC fmt/format.h fmtlib/fmt 9.1.0)
file(STRINGS ${PROJECT_BINARY_DIR}/headers/fmt/fmt/core.h is_fmt_9 REGEX "define FMT_VERSION 9")
if(NOT is_fmt_9)
  target_compile_definitions(gridproof_fmt PUBLIC $<BUILD_INTERFACE:FMT_HEADER_ONLY>)
elseif(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
  # These reject fmt 9's own checks of format strings.
  target_compile_definitions(gridproof_fmt PUBLIC $<BUILD_INTERFACE:FMT_CONSTEVAL=>)
endif()

add_library(gridproof_json INTERFACE)
gridproof_use_headers(gridproof_json INTERFACE nlohmann/json.hpp nlohmann/json v3.11.2)
add_library(gridproof_toml INTERFACE)
gridproof_use_headers(gridproof_toml INTERFACE toml++/toml.h marzer/tomlplusplus v3.3.0)

if(GRIDPROOF_PROGRAM)
  find_package(CLI11 2.1 CONFIG QUIET)
  if(NOT TARGET CLI11::CLI11)
    gridproof_fetch_headers(headers CLI11 CLIUtils/CLI11 v2.7.2)
    add_library(CLI11::CLI11 INTERFACE IMPORTED)
    target_include_directories(CLI11::CLI11 INTERFACE ${headers})
  endif()
endif()
if(GRIDPROOF_TESTS)
  set(INSTALL_GTEST OFF)
  gridproof_dependency(GTest 1.12 google/googletest v1.17.0)
endif()
if(GRIDPROOF_BENCHMARKS)
  set(BENCHMARK_ENABLE_INSTALL OFF)
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(BENCHMARK_ENABLE_WERROR OFF)
  gridproof_dependency(benchmark 1.7 google/benchmark v1.9.5)
endif()
