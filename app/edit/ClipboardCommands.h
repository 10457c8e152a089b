#pragma once

#include <QObject>

#include "core/base/Error.h"
#include "core/formats/Pattern.h"

#include <functional>
#include <optional>

namespace chromalife {

class ActionRegistry;
class Workspace;

/// Cutting, copying and pasting.
class ClipboardCommands : public QObject {
    Q_OBJECT

public:
    ClipboardCommands(Workspace& workspace, ActionRegistry& actions);

Q_SIGNALS:
    /// Paste found a picture, for whoever imports those. Without a receiver its pixels are taken as cells.
    void picturePasted();

private:
    /// The selected cells and labels, or else all, in their places. Tells the user if there are no cells.
    std::optional<Pattern> selectedPattern(const QString& name) const;
    /// False if there was nothing to copy, or it could not be written.
    bool copy(const QString& name);
    void copyForPosting();
    /// `write` gives a row for each row of the whole board, as a program would hold it.
    void copyBoardAs(const std::function<Result<std::string>(const World&)>& write) const;
    void paste(void (*use)(Workspace&, const Pattern&, QWidget*));
    void tell(const QString& text) const;

    Workspace& m_workspace;
    QWidget& m_window;
};

} // namespace chromalife
