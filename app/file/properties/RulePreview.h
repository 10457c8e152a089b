#pragma once

#include <QTimer>
#include <QWidget>

#include "app/file/properties/RuleAnimation.h"
#include "app/ui/jobs/BackgroundWork.h"

#include <optional>

class QLabel;

namespace chromalife {

/// One rule's moving picture, beside its name and what it does.
class RulePreview : public QWidget {
    Q_OBJECT

public:
    RulePreview();

    void setRule(const std::optional<Rule>& rule);

private:
    void showFrame();

    std::optional<Rule> m_rule;
    RuleAnimation m_animation;
    std::size_t m_tick = 0;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_explanation;
    QTimer m_clock;
    BackgroundWork m_work;
};

} // namespace chromalife
