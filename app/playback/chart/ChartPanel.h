#pragma once

#include <QWidget>

#include "app/playback/chart/ChartPicture.h"
#include "core/base/Error.h"

#include <iosfwd>

class QAction;
class QMenu;
class QToolButton;

namespace chromalife {

class BranchPanel;
class ChartView;
class Workspace;

/// The current tab's chart, with its options and exports, and its branches beside it. At its least height it
/// is a slim strip.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(Workspace& workspace);

    ChartView& view() const { return *m_view; }
    /// Each asks for a file.
    void exportCsv();
    void exportPng();

    QSize sizeHint() const override { return {600, minimumHeight()}; }

Q_SIGNALS:
    /// The user wants it expanded to this height, or with 0 collapsed to the strip.
    void heightWanted(int height);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isStrip() const { return height() < ChartPicture::leastFullHeight; }
    QWidget* makeButtons();
    QAction* addOption(QMenu& menu, const QString& text, const QString& key, bool ChartOptions::* option);
    void exportAs(const QString& filter, const QString& extension,
                  const std::function<Result<void>(std::ostream&)>& write);

    Workspace& m_workspace;
    ChartView* m_view;
    BranchPanel* m_branches = nullptr;
    QToolButton* m_expander = nullptr;
    std::vector<QToolButton*> m_otherButtons;
};

} // namespace chromalife
