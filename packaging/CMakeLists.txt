# `make install` and the Debian package.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR}/made)
file(MAKE_DIRECTORY ${made})

include(linux/Library.cmake)

# hw_install_printed(PROGRAM FORM FILE FOLDER [TAIL]) installs what `PROGRAM --generate FORM` prints.
function(hw_install_printed program form file folder)
  add_custom_command(OUTPUT ${made}/${file} DEPENDS ${program}_program ${ARGN} VERBATIM
    COMMAND ${program}_program --generate ${form} > ${file}.new
    COMMAND cat ${file}.new ${ARGN} > made/${file})
  install(FILES ${made}/${file} DESTINATION ${folder})
  target_sources(installables PRIVATE ${made}/${file})
endfunction()

function(hw_install_program name section)
  install(TARGETS ${name}_program)
  install(FILES icons/${name}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  hw_install_printed(${name} man ${name}.${section} ${CMAKE_INSTALL_MANDIR}/man${section}
    ${CMAKE_CURRENT_SOURCE_DIR}/man/${name}.roff)
  hw_install_printed(${name} bash ${name} ${data}/bash-completion/completions)
  hw_install_printed(${name} zsh _${name} ${data}/zsh/site-functions)
  hw_install_printed(${name} fish ${name}.fish ${data}/fish/vendor_completions.d)
endfunction()

# No one set of files suits both GNOME 44 and 45, so the extension is for the shell that this
# system has, or would get.
execute_process(OUTPUT_VARIABLE said ERROR_QUIET COMMAND sh -c
  "gnome-shell --version || apt-cache --no-all-versions show gnome-shell | grep ^Version")
string(REGEX MATCH "[0-9]+" shell "${said} 45")
if(shell LESS 43)
  set(shell 43)
endif()
set(HW_GNOME_SHELL ${shell} CACHE STRING "The GNOME Shell that the installed extension is for")
add_custom_command(OUTPUT ${made}/extension.done DEPENDS hingewave_program VERBATIM
  COMMAND rm -rf made/gnome-shell
  COMMAND ${CMAKE_COMMAND} -E env XDG_DATA_HOME=${made} DBUS_SESSION_BUS_ADDRESS=disabled:
          $<TARGET_FILE:hingewave_program> install-extension --shell-version ${HW_GNOME_SHELL}
          > extension.txt
  COMMAND touch made/extension.done)
install(DIRECTORY ${made}/gnome-shell DESTINATION ${data})

add_custom_target(installables ALL DEPENDS ${made}/extension.done)
add_dependencies(installables hingewave_shared)
hw_install_program(hingewave 1)
hw_install_program(foldspace 6)

install(CODE "
  set(bin \"${CMAKE_INSTALL_BINDIR}\")
  set(data \"${data}\")
  set(include \"${CMAKE_INSTALL_INCLUDEDIR}\")
  set(lib \"${CMAKE_INSTALL_LIBDIR}\")
  set(version ${PROJECT_VERSION})")
install(SCRIPT linux/Fill.cmake)

install(FILES ${PROJECT_BINARY_DIR}/LICENCES.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}
  RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ ${PROJECT_SOURCE_DIR}/examples
  DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(debian/Package.cmake)
