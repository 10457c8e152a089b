#pragma once

#include <QByteArray>

class QMainWindow;

// What comes back at the next start: the window's layout and the open files.
namespace chromalife {

class Opener;
class Panels;
class Workspace;
struct Layout;

void storeSession(const QByteArray& geometry, const Layout& layout, const Workspace& workspace);
void restoreWindow(QMainWindow& window, Panels& panels);
/// Opens the files that were open, or at the very first start the welcome pattern.
void restoreTabs(Opener& opener);

} // namespace chromalife
