set(setup ${PROJECT_BINARY_DIR}/carol-setup.exe)
add_custom_command(
    OUTPUT ${setup}
    COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DBUILD=${PROJECT_BINARY_DIR}
            ${CMAKE_CURRENT_SOURCE_DIR}/carol.nsi
    DEPENDS carol carol-cli carol.nsi
    VERBATIM)
add_custom_target(installer DEPENDS ${setup})
