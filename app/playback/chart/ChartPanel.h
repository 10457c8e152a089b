#pragma once

#include <QWidget>

#include "app/playback/chart/ChartPicture.h"
#include "core/base/Error.h"

#include <iosfwd>

class QAction;
class QMenu;

namespace chromalife {

class ChartView;
class Workspace;

/// The current tab's chart, with its options and exports, and its branches beside it.
class ChartPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartPanel(Workspace& workspace);

    ChartView& view() const { return *m_view; }
    /// Each asks for a file.
    void exportCsv();
    void exportPng();

    QSize sizeHint() const override { return {600, 150}; }

private:
    QAction* addOption(QMenu& menu, const QString& text, const QString& key, bool ChartOptions::* option);
    void exportAs(const QString& filter, const QString& extension,
                  const std::function<Result<void>(std::ostream&)>& write);

    Workspace& m_workspace;
    ChartView* m_view;
};

} // namespace chromalife
