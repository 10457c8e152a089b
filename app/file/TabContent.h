#pragma once

#include "core/project/file/ProjectFile.h"

namespace chromalife {

class Tab;
class Workspace;

/// The tab's project, cursor, selection and view.
SavedProject savedProjectOf(Tab& tab);

/// A new current tab that shows just that.
Tab& openTab(Workspace& workspace, const SavedProject& saved);

} // namespace chromalife
