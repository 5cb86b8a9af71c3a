# The Debian package, for CPack.
file(STRINGS ${PROJECT_SOURCE_DIR}/REPOSITORY CPACK_DEBIAN_PACKAGE_HOMEPAGE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/REPOSITORY)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_SET_DESTDIR ON) # so that the files which name the prefix say /usr
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Policy.cmake)
set(CPACK_PACKAGE_CONTACT "The Hingewave authors <hingewave@example.org>"
  CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fold the desktop as the lid closes, and a game for the hinge")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "As a laptop's lid closes, Hingewave keeps the picture anchored in the room
while it frosts and darkens. Foldspace is a space game that is played with
the lid. The C library beneath both comes with its headers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# What SDL and EGL open at run time, where the linker does not see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libdbus-1-3, libgl1, libgl1-mesa-dri, libgles2, libwayland-cursor0, libxcursor1, libxkbcommon0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "ca-certificates, libayatana-appindicator3-1, libpulse0 | libasound2")
set(CPACK_DEBIAN_PACKAGE_ENHANCES gnome-shell)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
