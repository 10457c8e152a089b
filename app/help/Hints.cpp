#include "app/help/Hints.h"

#include "app/ui/actions/ActionRegistry.h"

#include <QPushButton>
#include <QSettings>

namespace chromalife {
namespace {

constexpr auto dismissedKey = QLatin1String{"hintsDismissed"};

} // namespace

Hints::Hints(const ActionRegistry& actions) : m_actions(actions), m_next(new QPushButton(tr("Next Hint"))) {
    setObjectName("hints");
    setBackgroundRole(QPalette::Base);
    auto* rules = new QPushButton(tr("The Rules"));
    connect(rules, &QPushButton::clicked, this, [this] { m_actions.action("help.rules")->trigger(); });
    addButton(rules);
    addButton(m_next);
    connect(m_next, &QPushButton::clicked, this, [this] { showHint(m_index + 1); });
    connect(this, &Banner::dismissed, this, [] { QSettings{}.setValue(dismissedKey, true); });
}

void Hints::showUnlessDismissed() {
    if (!QSettings{}.value(dismissedKey).toBool()) {
        showFromStart();
    }
}

void Hints::refresh() {
    if (!isHidden()) {
        showHint(m_index);
    }
}

QStringList Hints::texts() const {
    const auto keyOf = [this](const QString& id) {
        const QAction& action = *m_actions.action(id);
        const QString key = action.shortcut().toString(QKeySequence::NativeText);
        return key.isEmpty() ? ActionRegistry::plainText(action) : key;
    };
    return {tr("Press %1 to play and to pause. Where cells meet, their colors blend.").arg(keyOf("run.play")),
            tr("Drag on the board to paint, even while it runs. The right button erases, and the wheel zooms."),
            tr("%1 steps forward and %2 steps back. Drag on the chart to go to any generation.")
                .arg(keyOf("run.step"), keyOf("run.stepBack")),
            tr("Press %1 and point at a cell to learn what will become of it, and why.").arg(keyOf("view.explain")),
            tr("Click a pattern in the library to stamp it. %1 starts a new board, and %2 finds any command.")
                .arg(keyOf("file.new"), keyOf("help.palette"))};
}

void Hints::showHint(int index) {
    const QStringList all = texts();
    if (index == all.size()) {
        hide();
        Q_EMIT dismissed();
        return;
    }
    m_index = index;
    m_next->setText(index + 1 == all.size() ? tr("Done") : tr("Next Hint"));
    showText(all.at(index));
}

} // namespace chromalife
