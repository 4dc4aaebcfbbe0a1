flamlab_library(window MOC FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_widgets)
target_compile_definitions(flamlab_window PRIVATE FLAMLAB_VERSION="${PROJECT_VERSION}")

# Workspaces register themselves, so nothing refers to them and a plain link would leave them out.
add_library(flamlab_workspaces INTERFACE)
target_link_libraries(flamlab_workspaces INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,flamlab_window>)
