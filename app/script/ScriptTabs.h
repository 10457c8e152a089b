#pragma once

#include <QObject>

#include "core/script/ScriptState.h"

namespace chromalife {

class Tab;
class Workspace;

/// Shows the layers of one run of a script as tabs. What the run does to a document becomes one undo step.
///
/// Nothing of the user's is lost: a tab with unsaved work stays when its layer goes, and if something else changes or
/// closes a tab meanwhile, the layer moves to a new one.
class ScriptTabs : public QObject {
    Q_OBJECT

public:
    /// Pauses the tabs, and takes each as a layer.
    ScriptTabs(Workspace& workspace, QString stepName, script::Settings settings);

    const script::ScriptState& shown() const { return m_shown; }
    /// Nothing if the current tab is no layer.
    std::optional<script::LayerId> currentLayer() const;

    void show(const script::ScriptState& state);
    /// Makes the undo steps.
    void finish(const script::ScriptState& state);

private:
    struct Binding {
        Tab* tab = nullptr; ///< Null once it has been closed.
        bool isUsers = false;
        ProjectState first;
        ProjectState content; ///< As last shown.
        script::LayerInfo info;
    };

    script::LayerState layerOf(Tab& tab, script::LayerId id) const;
    void showLayer(const script::LayerState& layer, bool isCurrent);
    Binding openTab(const script::LayerState& layer);
    void release(const Binding& binding, bool isDeleted);
    void sortTabs(const script::ScriptState& state);

    Workspace& m_workspace;
    QString m_stepName;
    std::map<script::LayerId, Binding> m_bindings;
    script::ScriptState m_shown;
    QStringList m_keptTitles;
};

} // namespace chromalife
