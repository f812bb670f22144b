# Joins the build of Qt 6.4, which has no option for it, to compile each folder as one unit: most of a file's time goes
# into templates that its neighbours use too.

# These define a private name or a macro that a neighbour has too, and compile alone.
set(clashing_files
  qaccessiblewidgets qbytearraymatcher qcborstreamreader qcborstreamwriter qcssparser qcssutil qdebug qfiledialog
  qfusionstyle qglobal qhijricalendar qhttpsocketengine qhttpthreaddelegate qjalalicalendar qlogging
  qmetaobjectbuilder qnetworkinterface qnetworkproxy qnetworkreplyhttpimpl qpaintengine_raster qpixmapcache
  qpkmhandler qplatforminputcontextfactory qplatformintegrationfactory qplatformthemefactory qshortcut qsidebar
  qsocks5socketengine qstring qstylesheetstyle qteamcitylogger qtimezoneprivate_win qtriangulator qunicodetools
  qurlquery qvariant qwidgettextcontrol qwindowsfontdatabase_ft qwindowsfontengine qwindowsmenu qwindowsservices
  qwindowswindow qwindowsysteminterface)

function(compile_qt_by_folder)
  foreach(target Core Gui Widgets Network Test BundledHarfbuzz QWindowsIntegrationPlugin)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(base ${target} SOURCE_DIR)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "^[^$]*\\.(cpp|cc)$")
    foreach(file ${files})
      cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${base} NORMALIZE)
      cmake_path(GET file STEM name)
      get_source_file_property(has_own_prelude ${file} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
      if(NOT has_own_prelude AND NOT name IN_LIST clashing_files AND file MATCHES "/qt6-base-.*/([a-z0-9]+)/[^/]+$")
        set_source_files_properties(${file} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
      endif()
    endforeach()
  endforeach()
endfunction()

cmake_language(DEFER CALL compile_qt_by_folder)
