# A user of the whole installed library. `./dev package check` builds it outside the checkout.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)
find_package(gridproof 0.1 REQUIRED)

# Every installed header must compile, with no header of another library.
get_target_property(include gridproof::base INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${include} ${include}/gridproof/*.hpp)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
file(WRITE ${PROJECT_BINARY_DIR}/headers.cpp ${headers} [[
#if defined(FMT_VERSION) || defined(NLOHMANN_JSON_VERSION_MAJOR) || defined(TOML_LIB_MAJOR)
#error an installed header needs another library
#endif
]])

add_executable(consumer main.cxx ${PROJECT_BINARY_DIR}/headers.cpp)
target_link_libraries(consumer PRIVATE gridproof::gridproof)
