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
    Bookmarks bookmarks = document.bookmarks();
    const QString numbered = QCoreApplication::translate("BookmarkDialog", "Bookmark %L1").arg(bookmarks.size() + 1);
    QString& name = bookmarks.try_emplace(generation, numbered).first->second;
    BookmarkDialog dialog{generation, name, parent};
    if (dialog.exec() == QDialog::Accepted) {
        name = dialog.name().isEmpty() ? name : dialog.name();
        document.setBookmarks(std::move(bookmarks));
    }
}

} // namespace chromalife
