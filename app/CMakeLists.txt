file(GLOB cli_sources cli/*.cpp)
add_executable(cudawizard ${cli_sources})
target_link_libraries(cudawizard PRIVATE core)
target_compile_definitions(cudawizard PRIVATE CUDAWIZARD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(cudawizard PRIVATE ../core/base/pch.h)

add_custom_target(programs DEPENDS cudawizard)
