#pragma once

#include <QObject>

#include "app/ui/widgets/Banner.h"

class QPushButton;

namespace chromalife {

class ActionRegistry;

/// A few hints for a newcomer, one at a time, until they are dismissed.
class Hints : public Banner {
    Q_OBJECT

public:
    explicit Hints(const ActionRegistry& actions);

    void showUnlessDismissed();
    void showFromStart() { showHint(0); }
    /// The hints name keys, so call this when those have changed.
    void refresh();

private:
    QStringList texts() const;
    void showHint(int index);

    const ActionRegistry& m_actions;
    QPushButton* m_next;
    int m_index = 0;
};

} // namespace chromalife
