#include "app/file/properties/RulePreview.h"

#include "app/common/text/ErrorText.h"
#include "app/file/properties/RuleWords.h"
#include "app/ui/widgets/PlainText.h"

#include <QGridLayout>
#include <QLabel>

namespace chromalife {

RulePreview::RulePreview() : m_picture(new QLabel), m_title(plainLabel()), m_explanation(plainLabel()) {
    m_picture->setObjectName("preview");
    m_picture->setFixedSize(RuleAnimation::size);
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_explanation->setObjectName("explanation");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    // The fields below must not jump while the user types.
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_explanation->setMinimumSize(40 * fontMetrics().averageCharWidth(), 5 * fontMetrics().lineSpacing());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(m_picture, 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(m_explanation, 1, 1);
    layout->setRowStretch(1, 1);
    connect(&m_work, &BackgroundWork::ranOutOfMemory, this,
            [this] { m_explanation->setText(errorText(Error{ErrorKind::OutOfMemory})); });
    connect(&m_clock, &QTimer::timeout, this, &RulePreview::showFrame);
    m_clock.start(RuleAnimation::frameTime);
}

void RulePreview::setRule(const std::optional<Rule>& rule) {
    if (rule == m_rule) {
        return;
    }
    m_rule = rule;
    m_title->setText(rule ? ruleTitle(*rule) : QString{});
    m_explanation->setText(rule ? ruleExplanation(*rule) : QString{});
    m_work.cancel();
    m_animation = {};
    showFrame();
    if (rule) {
        m_work.start([shown = *rule](const Job& job) { return RuleAnimation{shown, job}; },
                     [this](RuleAnimation animation) {
                         m_animation = std::move(animation);
                         m_tick = 0;
                         showFrame();
                     });
    }
}

void RulePreview::showFrame() {
    m_picture->setPixmap(QPixmap::fromImage(m_animation.frame(m_tick++, devicePixelRatio())));
}

} // namespace chromalife
