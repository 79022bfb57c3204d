# What released programs need of the targets.
target_sources(gridproof_model PRIVATE ${CMAKE_CURRENT_LIST_DIR}/level_members.cpp)

# The layers below app were once two targets, puzzle and kinds, and kinds brought all of them.
add_library(gridproof_puzzle INTERFACE)
add_library(gridproof::puzzle ALIAS gridproof_puzzle)
set_target_properties(gridproof_puzzle PROPERTIES EXPORT_NAME puzzle)
target_link_libraries(gridproof_puzzle INTERFACE gridproof_app)
target_link_libraries(gridproof_kinds INTERFACE gridproof_app)
target_link_libraries(gridproof_all INTERFACE gridproof_puzzle)
