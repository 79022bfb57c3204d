# Our own compiler settings. They are private to each target, so they never reach a user's code.
function(gridproof_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${target} PRIVATE GRIDPROOF_OWN_CODE)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -ffunction-sections -fdata-sections
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=  # so that ccache can share work among checkouts
    $<$<BOOL:${GRIDPROOF_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 sees overlapping copies in std::string's own operator+ (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It notes that g++ 4.5 passed wide vectors in another way.
    target_compile_options(${target} PRIVATE -Wno-psabi)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # It objects to what std::stable_sort itself uses in libstdc++ 12.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(GRIDPROOF_SANITIZERS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${GRIDPROOF_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE -fsanitize=${GRIDPROOF_SANITIZERS})
  endif()
endfunction()

# Users of `target` see the headers as they are installed. Our own code sees those in src/ first.
function(gridproof_stage_headers target)
  set(stage ${PROJECT_BINARY_DIR}/include)
  set(script ${PROJECT_SOURCE_DIR}/cmake/StageHeaders.cmake)
  set(command ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DSTAGE=${stage}
    -DKINDS=${GRIDPROOF_KINDS} -P ${script})
  # It runs now too, so that an editor or a linter finds the headers before any build.
  execute_process(COMMAND ${command} COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB_RECURSE staged ${stage}/*.hpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*.hpp *.hpp compat/*.txt)
  add_custom_command(OUTPUT ${stage}.stamp BYPRODUCTS ${staged} DEPENDS ${script} ${sources}
    COMMAND ${command} COMMAND ${CMAKE_COMMAND} -E touch ${stage}.stamp COMMENT "Staging the headers")
  add_custom_target(gridproof_headers DEPENDS ${stage}.stamp)
  add_dependencies(${target} gridproof_headers)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${stage}>)
endfunction()

# For code in which no time is spent. It builds twice as fast.
function(gridproof_build_quickly target)
  target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O1,$<$<CONFIG:Debug>:-O0>>)
endfunction()

# Adds every source below `folder`, compiled in a few large units. That more than halves a first
# build, as most of the time goes into the same library headers. With BY_FOLDER, each subfolder is a
# unit. Clang's analyser looks into included sources only if the unit's name holds "UnifiedSource".
function(gridproof_add_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDPROOF_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH folder)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${folder} OUTPUT_VARIABLE below)
    string(REGEX MATCH "^[^/.]+" group ${below})
    if(below MATCHES "/(sliced|prune)/")  # these take as long as the rest of their kind
      set(group ${CMAKE_MATCH_1})
    endif()
    if(GRIDPROOF_WHOLE_TARGETS OR NOT BY_FOLDER IN_LIST ARGN)
      set(group ${target})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP UnifiedSource_${group})
  endforeach()
endfunction()
