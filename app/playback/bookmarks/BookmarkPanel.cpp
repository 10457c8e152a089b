#include "app/playback/bookmarks/BookmarkPanel.h"

#include "app/document/SimulationController.h"
#include "app/playback/bookmarks/BookmarkDialog.h"
#include "app/playback/bookmarks/BookmarkModel.h"
#include "app/ui/theme/Icons.h"
#include "app/ui/widgets/PlainText.h"
#include "app/workspace/Workspace.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace chromalife {

BookmarkPanel::BookmarkPanel(Workspace& workspace) {
    auto* model = new BookmarkModel(this);
    auto* list = new QTreeView;
    list->setAccessibleName(tr("Bookmarks"));
    list->setModel(model);
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::TabFocus);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(BookmarkModel::NameColumn, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(BookmarkModel::GenerationColumn, QHeaderView::ResizeToContents);
    const auto visit = [model, &workspace](const QModelIndex& index) {
        workspace.current().controller().goTo(model->generationAt(index.row()));
    };
    connect(list, &QTreeView::clicked, this, visit);
    connect(list, &QTreeView::activated, this, visit);

    QLabel* hint = plainLabel(tr("Bookmark a generation to come back to it with one click."));
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignCenter);
    hint->setMargin(12);
    hint->setForegroundRole(QPalette::PlaceholderText);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(themedIcon("add"), tr("Add…"), this,
                   [this, &workspace] { askForBookmark(workspace.document(), this); });
    QAction* remove = bar->addAction(themedIcon("remove"), tr("Remove"), this,
                                     [model, list] { model->removeRow(list->currentIndex().row()); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list, 1);
    column->addWidget(hint, 1);
    column->addWidget(bar);

    const auto showState = [=] {
        list->setVisible(model->rowCount() > 0);
        hint->setVisible(model->rowCount() == 0);
        remove->setEnabled(list->currentIndex().isValid());
    };
    connect(model, &BookmarkModel::modelReset, this, showState);
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, showState);
    workspace.followCurrent(this, [model](Tab& tab, QObject* /*scope*/) { model->setDocument(tab.document()); });
}

} // namespace chromalife
