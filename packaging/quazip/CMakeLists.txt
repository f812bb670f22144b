# Builds QuaZip without Qt's Core5Compat module, and exports it under upstream's names.
cmake_minimum_required(VERSION 3.25)
project(QuaZip C CXX)

set(QUAZIP_SOURCE "" CACHE PATH "The unpacked QuaZip release")
find_package(Qt6 REQUIRED Core)
find_package(ZLIB REQUIRED)

file(GLOB headers ${QUAZIP_SOURCE}/quazip/*.h)
file(GLOB sources ${QUAZIP_SOURCE}/quazip/*.c ${QUAZIP_SOURCE}/quazip/*.cpp)
add_library(QuaZip STATIC ${sources} ${headers})
set_target_properties(QuaZip PROPERTIES AUTOMOC ON)
target_compile_definitions(QuaZip PUBLIC QUAZIP_STATIC)
target_include_directories(QuaZip PRIVATE . INTERFACE $<INSTALL_INTERFACE:include> $<INSTALL_INTERFACE:include/quazip>)
target_link_libraries(QuaZip PUBLIC Qt6::Core ${ZLIB_LIBRARIES})

install(FILES ${headers} DESTINATION include/quazip)
install(DIRECTORY QtCore5Compat DESTINATION include)
install(TARGETS QuaZip EXPORT QuaZip-Qt6Config)
install(EXPORT QuaZip-Qt6Config NAMESPACE QuaZip:: DESTINATION lib/cmake/QuaZip-Qt6)
