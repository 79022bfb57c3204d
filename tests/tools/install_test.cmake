# The installed program answers each example, and its installed judge link accepts that.
set(prefix ${BUILD}/install-test)
file(REMOVE_RECURSE ${prefix})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix}
  COMMAND_ERROR_IS_FATAL ANY)
foreach(kind three-pieces road-to-1600 mayan escape abbott)
  set(input ${SOURCE}/examples/contest/${kind}.in)
  execute_process(COMMAND ${prefix}/bin/gridproof answer ${kind} ${input}
    OUTPUT_FILE ${prefix}/output COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${prefix}/bin/gridproof-judge-${kind} ${input} ${prefix}/output
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(REMOVE_RECURSE ${prefix})
