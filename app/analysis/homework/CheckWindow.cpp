#include "app/analysis/homework/CheckWindow.h"

#include "app/analysis/homework/WrongCellBrowser.h"
#include "app/common/files/DiskFile.h"
#include "app/common/files/RecentFiles.h"
#include "app/common/text/ErrorText.h"
#include "app/common/text/HomeworkText.h"
#include "app/ui/jobs/Progress.h"
#include "app/ui/widgets/PlainText.h"
#include "core/rules/RuleText.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace chromalife {

CheckWindow::CheckWindow(QWidget* parent)
    : QDialog(parent), m_rule(new QLineEdit("B3/S23")), m_wraps(new QCheckBox(tr("The edges are meant to &wrap"))),
      m_inverts(new QCheckBox(tr("The other &symbol is alive"))), m_swaps(new QCheckBox(tr("&y comes first"))),
      m_verdict(plainLabel()), m_details(plainLabel()), m_browser(new WrongCellBrowser) {
    setWindowTitle(tr("Check My Program"));
    auto* choose = new QPushButton(tr("&Open Output…"));
    auto* paste = new QPushButton(tr("Paste O&utput"));
    choose->setAutoDefault(false);
    paste->setAutoDefault(false);
    auto* ruleLabel = new QLabel(tr("&Rule:"));
    ruleLabel->setBuddy(m_rule);
    m_rule->setAccessibleName(tr("Rule"));
    m_rule->setMaximumWidth(20 * fontMetrics().averageCharWidth());
    auto* row = new QHBoxLayout;
    row->addWidget(choose);
    row->addWidget(paste);
    for (QCheckBox* choice : {m_inverts, m_swaps}) {
        row->addWidget(choice);
        choice->hide();
        connect(choice, &QCheckBox::clicked, this, &CheckWindow::read);
    }
    row->addStretch();
    row->addWidget(ruleLabel);
    row->addWidget(m_rule);
    row->addWidget(m_wraps);
    m_wraps->setObjectName("wraps");

    QFont bold = font();
    bold.setBold(true);
    m_verdict->setFont(bold);
    m_verdict->setObjectName("verdict");
    m_details->setObjectName("details");
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    for (QLabel* label : {m_verdict, m_details}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    column->addWidget(m_browser, 1);
    column->addStretch();
    resize(900, 560);

    connect(choose, &QPushButton::clicked, this, &CheckWindow::chooseFile);
    connect(paste, &QPushButton::clicked, this,
            [this] { load({}, QGuiApplication::clipboard()->text().toStdString()); });
    connect(m_rule, &QLineEdit::editingFinished, this, [this] {
        if (m_rule->isModified()) {
            m_rule->setModified(false);
            check();
        }
    });
    connect(m_wraps, &QCheckBox::toggled, this, &CheckWindow::check);
    say(tr("Open or paste what your own Life program printed."),
        tr("It should print the starting board and each generation after it. Headings between the boards are fine."));
}

void CheckWindow::load(const QString& name, const std::string& content) {
    setWindowTitle(name.isEmpty() ? tr("Check My Program") : tr("Check My Program: %1").arg(name));
    m_name = name;
    m_content = content;
    m_inverts->setChecked(false);
    m_swaps->setChecked(false);
    read();
}

void CheckWindow::read() {
    const ReadOptions options{.invertsSymbols = m_inverts->isChecked(), .swapsCoordinates = m_swaps->isChecked()};
    Result<ProgramLog> log = runWithProgress(this, tr("Reading the boards…"),
                                             [&](const Job& job) { return readProgramLog(m_content, options, job); });
    const auto wasGuessed = [&](WarningKind kind) {
        return log && std::ranges::count(log->warnings, kind, &Warning::kind) > 0;
    };
    m_inverts->setVisible(options.invertsSymbols || wasGuessed(WarningKind::LiveSymbolGuessed));
    m_swaps->setVisible(options.swapsCoordinates || wasGuessed(WarningKind::CoordinateOrderGuessed));
    m_log = log ? std::make_shared<const ProgramLog>(std::move(*log)) : nullptr;
    m_log ? check() : say(errorText(log.error(), m_name));
}

void CheckWindow::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Open Output"), recentFolder());
    if (path.isEmpty()) {
        return;
    }
    const Result<std::string> content =
        runWithProgress(this, tr("Reading the boards…"), [&](const Job& job) { return fileContent(path, job); });
    if (content) {
        load(shownName(path), *content);
    } else {
        m_log.reset();
        say(errorText(content.error(), shownName(path)));
    }
}

void CheckWindow::check() {
    const Result<RuleAndGrid> chosen = parseRule(m_rule->text().toStdString());
    if (!chosen) {
        say(errorText(chosen.error()));
        return;
    }
    const std::shared_ptr<const ProgramLog> log = m_log;
    if (!log) {
        return;
    }
    const bool wraps = m_wraps->isChecked() && chosen->grid.isUnbounded();
    const Grid grid = wraps ? Grid::torus(log->grid.width, log->grid.height) : chosen->grid;
    tl::expected<ProgramCheck, CheckProblem> result;
    if (!waitWithProgress(this, tr("Checking the boards…"),
                          [&](const Job& job) { result = checkProgram(*log, chosen->rule, grid, job); })) {
        say(errorText({ErrorKind::OutOfMemory}));
        return;
    }
    if (!result) {
        say(checkProblemText(result.error(), *log));
        return;
    }
    const std::vector<WrongCell>& strays = result->mutations;
    QStringList details{mistakeText(*result)};
    if (strays.size() == 1) {
        details.push_back(possibleMutationText(strays.front()));
    } else if (!strays.empty()) {
        details.push_back(tr("Boards with one stray cell, which may be a mutation: %L1. The first is generation %L2.")
                              .arg(strays.size())
                              .arg(strays.front().generation));
    }
    for (const Warning& warning : log->warnings) {
        details.push_back(warningText(warning));
    }
    say(checkSummaryText(*result, *log), details.join(u'\n').trimmed());
    m_browser->setCheck(log, std::move(*result));
    m_browser->show();
}

void CheckWindow::say(const QString& verdict, const QString& details) {
    m_verdict->setText(verdict);
    m_details->setText(details);
    m_details->setVisible(!details.isEmpty());
    m_browser->hide();
}

} // namespace chromalife
