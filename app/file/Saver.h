#pragma once

#include <QCoreApplication>

#include "app/file/SaveDialog.h"

namespace chromalife {

class Tab;

/// Saves one tab's document, and only ever to a file that holds all of it. Each function returns false if the user
/// canceled or the file was not written.
class Saver {
    Q_DECLARE_TR_FUNCTIONS(Saver)

public:
    Saver(Tab& tab, QWidget& window);

    bool save();
    bool saveAs();
    /// Whether it was changed, or its file is gone.
    static bool hasUnsavedWork(const Document& document);
    /// Offers to save unsaved work; true if the tab may close.
    bool mayClose();

private:
    enum class Verdict { GoOn, ChooseAnotherFile, Cancel };

    /// Asks until a file holds everything and may be written. The dialog is gone by the time that the writing starts.
    std::optional<SaveTarget> chooseTarget() const;
    std::optional<SaveTarget> ownFile() const;
    /// Whether this is the document's own file, and no other program has changed it.
    bool isOwnUnchanged(const FilePath& path) const;
    QStringList partsNotIn(const SaveTarget& target) const;
    std::vector<FileKind> fittingKinds() const;
    Verdict checkDisk(const SaveTarget& target) const;
    /// Turns a target that cannot hold everything into a project beside it, if the user agrees.
    Verdict checkFit(SaveTarget& target) const;
    Verdict offerProject(SaveTarget& target, const QStringList& parts) const;
    bool write(const SaveTarget& target);
    void tellOfStartingBoard() const;

    Tab& m_tab;
    Document& m_document;
    QWidget& m_window;
};

} // namespace chromalife
