add_executable(gridproof_engine exports.cpp)
gridproof_configure(gridproof_engine)
set_target_properties(gridproof_engine PROPERTIES
  OUTPUT_NAME engine SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(gridproof_engine PRIVATE gridproof_api)
target_link_options(gridproof_engine PRIVATE
  -O1  # above this Emscripten runs binaryen's optimiser, and conda-forge's is too old for it
  --no-entry
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB -sINITIAL_MEMORY=16MB
  -sASSERTIONS=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_ES6
  -sEXPORTED_FUNCTIONS=_reserve,_respond -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)
