find_package(Qt6 REQUIRED COMPONENTS Test)
set(TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python that has pytest")

glob_sources(unit_sources unit)
add_executable(core-tests ${unit_sources})
set_target_properties(core-tests PROPERTIES AUTOMOC ON)
target_link_libraries(core-tests PRIVATE core Qt6::Test)
target_compile_definitions(core-tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(core-tests PRIVATE ../core/base/pch.h <QTest>)
add_test(NAME core COMMAND core-tests)

# Stand-ins for NVIDIA's driver and for a GPU, which the tests put on LD_LIBRARY_PATH or LD_PRELOAD.
set(standins nvml libcuda)
if(WIN32)
  add_executable(standin-program standins/program_windows.cpp)
  set_target_properties(standin-program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/standins)
  set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)
else()
  list(APPEND standins gpu)
endif()
foreach(name ${standins})
  add_library(standin-${name} MODULE standins/${name}.cpp)
  set_target_properties(standin-${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/standins)
endforeach()
# The tests write other sonames over this one.
target_link_options(standin-nvml PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-soname,standin-with-room-for-any-library-name>)

set(suites cli real)
if(CUDAWIZARD_GUI)
  glob_sources(gui_sources gui)
  add_executable(gui-tests ${gui_sources})
  set_target_properties(gui-tests PROPERTIES AUTOMOC ON)
  target_link_libraries(gui-tests PRIVATE gui Qt6::Test)
  target_precompile_headers(gui-tests PRIVATE ../app/gui/pch.h <QTest>)
  list(APPEND suites gui)
endif()

# The Linux build drives the Windows programs, through Wine.
if(WIN32)
  return()
endif()
foreach(suite ${suites} windows packages)
  # Tests on real packages share large downloads and fixtures.
  add_test(NAME ${suite} COMMAND ${TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${suite}
                                 -n $<IF:$<IN_LIST:${suite},real$<SEMICOLON>packages>,0,auto> --maxprocesses 4
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${suite} PROPERTIES ENVIRONMENT CUDAWIZARD_BUILD=${CMAKE_BINARY_DIR} TIMEOUT 5400)
endforeach()
# One process that often waits for the disk, so it starts first and the others run beside it.
set_tests_properties(real PROPERTIES COST 1 SKIP_REGULAR_EXPRESSION "tests on real packages need a conda client")
set_tests_properties(windows PROPERTIES SKIP_REGULAR_EXPRESSION "runs with tests/run --windows")
set_tests_properties(packages PROPERTIES DEPENDS real SKIP_REGULAR_EXPRESSION "runs with tests/run --packages")
if(CUDAWIZARD_GUI)
  # It is short, and fills the time in which the real suite ends alone.
  set_tests_properties(gui PROPERTIES DEPENDS cli)
endif()
