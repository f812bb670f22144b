# Gives a Windows program its icon, version information and manifest.
function(describe_program target description)
  if(WIN32)
    configure_file(../packaging/windows/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
  endif()
endfunction()

glob_sources(cli_sources cli)
add_executable(cudawizard ${cli_sources})
target_link_libraries(cudawizard PRIVATE core)
target_compile_definitions(cudawizard PRIVATE CUDAWIZARD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(cudawizard PRIVATE ../core/base/pch.h)

describe_program(cudawizard "cudawizard command line")

add_custom_target(programs DEPENDS cudawizard)

if(CUDAWIZARD_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Widgets)
  find_package(Qt6LinguistTools REQUIRED HINTS ${QT_HOST_PATH_CMAKE_DIR} ${Qt6_DIR}/.. NO_CMAKE_FIND_ROOT_PATH)
  glob_sources(gui_sources gui wizard tray)
  list(FILTER gui_sources EXCLUDE REGEX /main.cpp)
  add_library(gui STATIC ${gui_sources})
  set_target_properties(gui PROPERTIES AUTOMOC ON)
  target_link_libraries(gui PUBLIC core Qt6::Widgets)
  target_compile_definitions(gui PRIVATE CUDAWIZARD_VERSION="${PROJECT_VERSION}")
  target_precompile_headers(gui PRIVATE gui/pch.h)

  file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
  qt_add_lrelease(gui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
  qt_add_resources(gui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})

  add_executable(cudawizard-gui WIN32 gui/main.cpp)
  describe_program(cudawizard-gui cudawizard)
  target_link_libraries(cudawizard-gui PRIVATE gui)
  add_dependencies(programs cudawizard-gui)
endif()
