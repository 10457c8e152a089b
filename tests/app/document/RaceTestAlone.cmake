# For ThreadSanitizer: the race test with only the sources that it runs, which spares a build of the whole editor.
set(app ${PROJECT_SOURCE_DIR}/app)
file(GLOB document_sources CONFIGURE_DEPENDS ${app}/document/*.cpp)

add_executable(ControllerRaceTest ${CMAKE_CURRENT_LIST_DIR}/ControllerRaceTest.cpp
    ${PROJECT_SOURCE_DIR}/tests/support/Boards.cpp ${app}/common/text/Numbers.cpp
    ${app}/common/text/TimeText.cpp ${document_sources})
set_target_properties(ControllerRaceTest PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS "--include;${app}/MocPrelude.h")
target_link_libraries(ControllerRaceTest PRIVATE chromalife_qt Qt6::Gui Qt6::Test)
target_precompile_headers(ControllerRaceTest PRIVATE ${everyday_headers} <QCoreApplication>)
add_test(NAME ControllerRaceTest COMMAND ControllerRaceTest)
