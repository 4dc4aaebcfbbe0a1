# `cmake --install` and `cpack -G DEB`. The layout is fixed, because the programs find their parts relative to bin/.
install(TARGETS flamlab flamlab-cli DESTINATION bin)
install(TARGETS flamlab_ffmpeg flamlab_torch DESTINATION lib/flamlab)
install(FILES ${FLAMLAB_RUNTIME_LIBRARIES} DESTINATION lib/flamlab)
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ DESTINATION share)
install(DIRECTORY docs DESTINATION share/doc/flamlab FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES README.md assets/package/copyright ${PROJECT_BINARY_DIR}/changelog.Debian DESTINATION share/doc/flamlab)
install(FILES CHANGELOG.md DESTINATION share/doc/flamlab RENAME changelog)

foreach(layer IN LISTS FLAMLAB_CORE_LAYERS ITEMS core)
    set_target_properties(flamlab_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS flamlab_${layer} EXPORT FlamlabTargets DESTINATION lib/flamlab INCLUDES DESTINATION include/flamlab)
endforeach()
install(DIRECTORY core DESTINATION include/flamlab FILES_MATCHING PATTERN *.h REGEX "/(torch|ffmpeg|recipes)$" EXCLUDE)
install(EXPORT FlamlabTargets NAMESPACE Flamlab:: DESTINATION lib/cmake/Flamlab)
install(FILES cmake/FlamlabConfig.cmake cmake/CoreDependencies.cmake DESTINATION lib/cmake/Flamlab)

install(CODE "
    set(strip \"${CMAKE_STRIP}\")
    set(runtime_libraries \"${FLAMLAB_RUNTIME_LIBRARIES}\")
    set(compressed_files share/man/man1/flamlab.1 share/man/man1/flamlab-cli.1
                         share/doc/flamlab/changelog share/doc/flamlab/changelog.Debian)")
install(SCRIPT cmake/FinishInstall.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME flamlab)
set(CPACK_PACKAGE_CONTACT "The Flamlab maintainers <maintainers@flamlab.invalid>" CACHE STRING "Who made the package")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Transcribes the drums in a recording, and helps to correct the
labels, to choose data augmentation by ear, and to train and
understand networks.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see them. The reference BLAS would be some twenty times slower.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libopenblas0, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk")
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(assets/package/changelog.in changelog.Debian @ONLY)
include(CPack)
