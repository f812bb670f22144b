# What `cmake --install` puts in place. The .deb and the single file are made of the same.
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS cudawizard)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)

set(scripts ${PROJECT_SOURCE_DIR}/resources/scripts)
install(FILES ${scripts}/complete.bash DESTINATION ${share}/bash-completion/completions RENAME cudawizard)
install(FILES ${scripts}/complete.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _cudawizard)
install(FILES ${scripts}/complete.fish DESTINATION ${share}/fish/vendor_completions.d RENAME cudawizard.fish)

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT cudawizard.1 DEPENDS cudawizard
                     COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0 $<TARGET_FILE:cudawizard> man-page > cudawizard.1)
  add_custom_target(man-page ALL DEPENDS cudawizard.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cudawizard.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(CUDAWIZARD_GUI)
  install(TARGETS cudawizard-gui)
  install(FILES cudawizard-gui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES cudawizard.desktop DESTINATION ${share}/applications)
  install(FILES org.cudawizard.cudawizard.metainfo.xml DESTINATION ${share}/metainfo)
  install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/cudawizard.png DESTINATION ${share}/icons/hicolor/256x256/apps)
endif()
