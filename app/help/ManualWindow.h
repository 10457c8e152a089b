#pragma once

#include <QDialog>

#include <vector>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace chromalife {

/// The pages under docs/, which are compiled in, with a list of them and a search.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    struct Page {
        QString fileName;
        QString markdown;
    };

    static std::vector<Page> readPages();
    void showPage(int row);
    void followLink(const QUrl& link);
    void search();
    void findFirst();
    /// Selects the next place that has the search text, which may be on a later page.
    void findNext();

    std::vector<Page> m_pages;
    QLineEdit* m_search;
    QListWidget* m_list;
    QTextBrowser* m_text;
};

} // namespace chromalife
