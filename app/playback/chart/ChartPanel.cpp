#include "app/playback/chart/ChartPanel.h"

#include "app/common/files/AtomicWrite.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/document/SimulationController.h"
#include "app/playback/branches/BranchPanel.h"
#include "app/playback/chart/ChartView.h"
#include "app/ui/dialogs/Messages.h"
#include "app/ui/theme/Icons.h"
#include "app/workspace/Workspace.h"
#include "core/history/SeriesCsv.h"

#include <QBuffer>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

namespace chromalife {
namespace {

constexpr QSize exportedSize{960, 400};
constexpr int stripHeight = 46;
constexpr int expandedHeight = 160;

QToolButton* addButton(QBoxLayout& layout, const QString& icon, const QString& name, QMenu* menu = nullptr) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    layout.addWidget(button);
    return button;
}

} // namespace

ChartPanel::ChartPanel(Workspace& workspace) : m_workspace(workspace), m_view(new ChartView) {
    auto* chart = new QWidget;
    auto* row = new QHBoxLayout(chart);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_view);
    row->addWidget(makeButtons());

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(chart);
    m_branches = new BranchPanel(workspace, splitter);
    splitter->addWidget(m_branches);
    splitter->setStretchFactor(0, 1);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter);
    setMinimumHeight(stripHeight);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    workspace.followCurrent(this, [this](Tab& tab, QObject* scope) {
        m_view->setSource(new ChartSource(tab.document(), tab.controller(), scope));
    });
}

QWidget* ChartPanel::makeButtons() {
    auto* options = new QMenu(this);
    addOption(*options, tr("&Births and Deaths"), "chart/turnover", &ChartOptions::showsTurnover);
    addOption(*options, tr("&Logarithmic Scale"), "chart/logarithmic", &ChartOptions::isLogarithmic);
    addOption(*options, tr("Mix of &Hues"), "chart/hues", &ChartOptions::showsHues);
    addOption(*options, tr("&Replaced Future"), "chart/replaced", &ChartOptions::showsReplaced);
    QAction* states = addOption(*options, tr("Each &State"), "chart/states", &ChartOptions::showsStates);
    connect(options, &QMenu::aboutToShow, states,
            [this, states] { states->setVisible(m_workspace.document().world().rule.stateCount() > 2); });
    auto* exports = new QMenu(this);
    exports->addAction(tr("Export Numbers as &CSV…"), this, &ChartPanel::exportCsv);
    exports->addAction(tr("Export Picture as &PNG…"), this, &ChartPanel::exportPng);

    auto* buttons = new QWidget;
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(buttons);
    column->setContentsMargins(0, 2, 2, 2);
    column->setSpacing(0);
    m_expander = addButton(*column, "chart-expand", {});
    m_expander->setObjectName("expandChart");
    m_otherButtons = {addButton(*column, "options", tr("Chart options"), options),
                      addButton(*column, "export", tr("Export the chart"), exports),
                      addButton(*column, "fit", tr("Show the whole run"))};
    column->addStretch();
    connect(m_expander, &QToolButton::clicked, this, [this] { Q_EMIT heightWanted(isStrip() ? expandedHeight : 0); });
    QToolButton* fit = m_otherButtons.back();
    connect(fit, &QToolButton::clicked, m_view, &ChartView::showWholeRun);
    connect(m_view, &ChartView::zoomChanged, fit, [this, fit] { fit->setEnabled(m_view->isZoomed()); });
    return buttons;
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) {
    const QString name = isStrip() ? tr("Expand the chart") : tr("Collapse the chart");
    m_expander->setIcon(isStrip() ? themedIcon("chart-expand") : themedIcon("chart-collapse"));
    m_expander->setAccessibleName(name);
    m_expander->setToolTip(name);
    for (QToolButton* button : m_otherButtons) {
        button->setVisible(!isStrip());
    }
    m_branches->setSlim(isStrip());
}

void ChartPanel::exportCsv() {
    const Series series = m_workspace.current().controller().record().series();
    exportAs(tr("CSV tables (*.csv)"), "csv", [&](std::ostream& out) {
        writeCsv(out, series);
        return Result<void>{};
    });
}

void ChartPanel::exportPng() {
    const QImage picture = m_view->picture(exportedSize);
    exportAs(tr("PNG pictures (*.png)"), "png", [&](std::ostream& out) -> Result<void> {
        QBuffer buffer;
        if (!picture.save(&buffer, "PNG")) {
            return failure(ErrorKind::CannotWrite);
        }
        out.write(buffer.data().constData(), buffer.data().size());
        return {};
    });
}

QAction* ChartPanel::addOption(QMenu& menu, const QString& text, const QString& key, bool ChartOptions::* option) {
    const auto apply = [this, option](bool isOn) {
        ChartOptions options = m_view->options();
        options.*option = isOn;
        m_view->setOptions(options);
    };
    QAction* action = menu.addAction(text, this, [apply, key](bool isOn) {
        apply(isOn);
        QSettings{}.setValue(key, isOn);
    });
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(QSettings{}.value(key, ChartOptions{}.*option).toBool());
    apply(action->isChecked());
    return action;
}

void ChartPanel::exportAs(const QString& filter, const QString& extension,
                          const std::function<Result<void>(std::ostream&)>& write) {
    QFileDialog dialog{this, tr("Export Chart"), recentFolder(), filter};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(tr("population", "a file name") + u'.' + extension);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = dialog.selectedFiles().constFirst();
    if (QFileInfo::exists(path) &&
        !ask(this, tr("“%1” already exists. Do you want to replace it?").arg(QFileInfo{path}.fileName()),
             {{tr("&Replace"), QMessageBox::DestructiveRole}})) {
        return;
    }
    if (const Result<void> written = writeAtomically(path, write); !written) {
        showError(this, errorText(written.error(), QDir::toNativeSeparators(path)));
    }
}

} // namespace chromalife
