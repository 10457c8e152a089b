#include "app/help/ManualWindow.h"

#include "app/ui/widgets/Screen.h"

#include <QDesktopServices>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace chromalife {
namespace {

QString manualFile(const QString& path) {
    QFile file{":/manual/" + path};
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString{};
}

/// As links to a heading spell it.
QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression punctuation{QStringLiteral(R"([^\w -])")};
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt's Markdown has cramped tables, headings without room above them, and no anchors.
void formatManualPage(QTextDocument& document, const QPalette& colors) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(colors.mid());
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor{block};
        QTextBlockFormat format = block.blockFormat();
        // Long lines of code would otherwise widen the whole page.
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 1) {
            format.setTopMargin(18);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOfHeading(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.setBlockFormat(format);
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_pages(readPages()), m_search(new QLineEdit), m_list(new QListWidget),
      m_text(new QTextBrowser) {
    setWindowTitle(tr("Manual"));
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_list->setAccessibleName(tr("Pages"));
    m_list->setSpacing(2);
    m_list->setWordWrap(true);
    m_text->setAccessibleName(windowTitle());
    m_text->setOpenLinks(false);
    for (const Page& page : m_pages) {
        m_list->addItem(page.markdown.section(u'\n', 0, 0).section(u' ', 1));
    }
    auto* grid = new QGridLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, m_list}) {
        widget->setFixedWidth(30 * fontMetrics().averageCharWidth());
    }
    grid->addWidget(m_search, 0, 0);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(m_text, 0, 1, 2, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &ManualWindow::showPage);
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::followLink);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    m_list->setCurrentRow(0);
    resizeWithinScreen(*this, {980, 700});
}

/// In the order of the README's table of pages.
std::vector<ManualWindow::Page> ManualWindow::readPages() {
    std::vector<Page> pages;
    for (const QString& name : QDir{":/manual/docs"}.entryList(QDir::Files, QDir::Name)) {
        pages.push_back({name, manualFile("docs/" + name)});
    }
    const QString readme = manualFile("README.md");
    std::ranges::stable_sort(pages, {}, [&](const Page& page) {
        const qsizetype place = readme.lastIndexOf("docs/" + page.fileName);
        return place < 0 ? readme.size() : place;
    });
    return pages;
}

void ManualWindow::showPage(int row) {
    // Apart from the view, which would lay it out anew after each change.
    auto* page = new QTextDocument(m_text);
    page->setDefaultFont(font());
    page->setMarkdown(row < 0 ? QString{} : m_pages[row].markdown);
    page->setDocumentMargin(14);
    formatManualPage(*page, palette());
    const QPointer<QTextDocument> before = m_text->document();
    m_text->setDocument(page);
    delete before;
    findFirst();
}

void ManualWindow::followLink(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    if (const auto page = std::ranges::find(m_pages, link.fileName(), &Page::fileName); page != m_pages.end()) {
        m_search->clear();
        m_list->setCurrentRow(static_cast<int>(page - m_pages.begin()));
    }
    m_text->scrollToAnchor(link.fragment());
}

void ManualWindow::search() {
    const int shown = m_list->currentRow();
    int chosen = -1;
    for (int row = 0; row < m_list->count(); ++row) {
        const bool matches = m_pages[row].markdown.simplified().contains(m_search->text(), Qt::CaseInsensitive);
        m_list->setRowHidden(row, !matches);
        chosen = matches && (chosen < 0 || row == shown) ? row : chosen;
    }
    m_list->setCurrentRow(chosen);
    findFirst();
}

void ManualWindow::findFirst() {
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void ManualWindow::findNext() {
    if (m_list->currentRow() < 0 || m_search->text().isEmpty() || m_text->find(m_search->text())) {
        return;
    }
    for (int step = 1; step < m_list->count(); ++step) {
        if (const int row = (m_list->currentRow() + step) % m_list->count(); !m_list->isRowHidden(row)) {
            m_list->setCurrentRow(row);
            return;
        }
    }
    findFirst();
}

} // namespace chromalife
