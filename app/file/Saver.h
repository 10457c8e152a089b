#pragma once

#include <QCoreApplication>

#include "app/document/Document.h"

namespace chromalife {

class Tab;

/// Takes one tab's document through saving, with every question that keeps work from being lost. Each function
/// returns false if the user canceled or the file was not written.
class Saver {
    Q_DECLARE_TR_FUNCTIONS(Saver)

public:
    Saver(Tab& tab, QWidget& window);

    bool save();
    bool saveAs();
    /// Offers to save unsaved work; true if the tab may close.
    bool mayClose();

private:
    struct Target {
        QString path;
        FileType type;
    };
    enum class Verdict { GoOn, ChooseAnotherFile, Cancel };

    bool saveTo(std::optional<Target> target);
    std::optional<Target> ownFile() const;
    std::optional<World> chooseWorld() const;
    std::optional<Target> chooseFile(const Pattern& pattern) const;
    QString suggestedPath(Format format) const;
    Verdict checkDisk(const Target& target) const;
    Verdict checkLosses(const Pattern& pattern, const Target& target) const;
    bool write(const Pattern& pattern, const Target& target);

    Document& m_document;
    QWidget& m_window;
};

} // namespace chromalife
