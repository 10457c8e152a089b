# For ThreadSanitizer: the race test with only the sources that it runs, which spares a build of the whole editor.
set(app ${PROJECT_SOURCE_DIR}/app)
file(GLOB_RECURSE document_sources CONFIGURE_DEPENDS ${app}/document/*.cpp)
file(GLOB_RECURSE document_headers CONFIGURE_DEPENDS ${app}/document/*.h)

set(source ${CMAKE_CURRENT_LIST_DIR}/ControllerRaceTest.cpp)
set(moc ${CMAKE_CURRENT_BINARY_DIR}/ControllerRaceTest.moc)
add_custom_command(OUTPUT ${moc} DEPENDS ${source} COMMAND Qt6::moc -i ${source} -o ${moc})

add_executable(ControllerRaceTest TestMain.cpp support/Boards.cpp ${source} ${moc} ${document_sources})
compile_by_folder(ControllerRaceTest ${document_sources})
add_mocs(ControllerRaceTest ${document_headers})
target_include_directories(ControllerRaceTest SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ControllerRaceTest PRIVATE chromalife_common Qt6::Gui Qt6::Test)
add_test(NAME ControllerRaceTest COMMAND ControllerRaceTest ControllerRaceTest)
