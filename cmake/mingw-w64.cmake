# On Windows itself, the MinGW-w64 compiler on the PATH is already the right one.
if(CMAKE_HOST_WIN32)
    set(CMAKE_C_COMPILER gcc)
else()
    set(CMAKE_SYSTEM_NAME Windows)
    set(CMAKE_SYSTEM_PROCESSOR AMD64)
    set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
    set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
endif()
