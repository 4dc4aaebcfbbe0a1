# Runs at the end of an installation, with the variables that Packaging.cmake sets for it.
set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})

# The compiler's libraries come with their debugging symbols, and with a run path that suits only the compiler's folder.
foreach(library IN LISTS runtime_libraries)
    cmake_path(GET library FILENAME name)
    file(RPATH_REMOVE FILE ${root}/lib/flamlab/${name})
    execute_process(COMMAND ${strip} --strip-unneeded ${root}/lib/flamlab/${name} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

foreach(path IN LISTS compressed_files)
    execute_process(COMMAND gzip --best --no-name --force ${root}/${path} COMMAND_ERROR_IS_FATAL ANY)
    list(REMOVE_ITEM CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${path})
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_PREFIX}/${path}.gz)
endforeach()
