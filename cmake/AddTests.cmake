# mlir_plumb_add_fuzzer(TARGET SOURCES files... [LIBRARIES targets...]) makes a libFuzzer target.
# One of the sources defines plumb::subjectUnderTest().
function(mlir_plumb_add_fuzzer target)
  _mlir_plumb_add_program(${target} MlirPlumb::fuzzer ${ARGN})
  # An instrumented plugin calls libFuzzer's hooks in the target.
  target_link_options(${target} PRIVATE ${MLIR_PLUMB_FUZZING_ENGINE}
                      "LINKER:--export-dynamic-symbol=__sanitizer_cov_*"
                      "LINKER:--export-dynamic-symbol=__sancov_*")
endfunction()

# mlir_plumb_add_tests(NAME SOURCES files... [LIBRARIES targets...]) makes the libFuzzer target
# NAME-fuzzer and the RapidCheck test NAME-properties. Only clang has libFuzzer.
function(mlir_plumb_add_tests name)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    mlir_plumb_add_fuzzer(${name}-fuzzer ${ARGN})
  else()
    message(STATUS "${name}-fuzzer is left out: libFuzzer needs clang")
  endif()
  _mlir_plumb_add_program(${name}-properties MlirPlumb::properties ${ARGN})
  add_test(NAME ${name}-properties COMMAND ${name}-properties)
  set_tests_properties(${name}-properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# mlir_plumb_add_tool(TARGET SOURCES files... [LIBRARIES targets...]) makes the whole mlir-plumb
# command line, with your dialects and passes linked in.
function(mlir_plumb_add_tool target)
  _mlir_plumb_add_program(${target} MlirPlumb::tool ${ARGN})
endfunction()

set(MLIR_PLUMB_FUZZING_ENGINE -fsanitize=fuzzer CACHE STRING "What a fuzz target is linked with")

function(_mlir_plumb_add_program target front)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES} ${front})
  # It finds the shipped known list beside itself.
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${MLIR_PLUMB_KNOWN_DIR}
            $<TARGET_FILE_DIR:${target}>/mlir-plumb-known)
endfunction()
