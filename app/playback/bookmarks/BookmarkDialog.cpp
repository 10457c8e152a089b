#include "app/playback/bookmarks/BookmarkDialog.h"

#include "app/common/text/Numbers.h"
#include "app/document/Document.h"
#include "app/ui/dialogs/FormDialog.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace chromalife {
namespace {

class BookmarkDialog : public FormDialog {
public:
    BookmarkDialog(Generation generation, const QString& name, QWidget* parent)
        : FormDialog(QCoreApplication::translate("BookmarkDialog", "Bookmark Generation %1").arg(localized(generation)),
                     parent),
          m_name(new QLineEdit(name)) {
        m_name->setMinimumWidth(36 * fontMetrics().averageCharWidth());
        m_name->selectAll();
        addField(QCoreApplication::translate("BookmarkDialog", "&Name for generation %1:").arg(localized(generation)),
                 m_name);
        m_name->setFocus();
    }

    QString name() const { return m_name->text().simplified(); }

private:
    QLineEdit* m_name;
};

} // namespace

void askForBookmark(Document& document, QWidget* parent) {
    const Generation generation = document.world().generation;
    Branch::Bookmarks bookmarks = document.project().branch().bookmarks;
    const QString numbered = QCoreApplication::translate("BookmarkDialog", "Bookmark %L1").arg(bookmarks.size() + 1);
    const auto [bookmark, isNew] = bookmarks.try_emplace(generation, numbered.toStdString());
    BookmarkDialog dialog{generation, QString::fromStdString(bookmark->second), parent};
    if (dialog.exec() == QDialog::Accepted) {
        if (!dialog.name().isEmpty()) {
            bookmark->second = dialog.name().toStdString();
        }
        document.setProject(isNew ? QCoreApplication::translate("BookmarkDialog", "Add Bookmark")
                                  : QCoreApplication::translate("BookmarkDialog", "Rename Bookmark"),
                            document.project().withBookmarks(std::move(bookmarks)));
    }
}

} // namespace chromalife
