#include "app/ui/theme/Theme.h"

#include "app/ui/theme/Icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace chromalife {
namespace {

struct Shades {
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb text;
    QRgb faintText;
    QRgb link;
};

constexpr Shades lightShades{0xf1f2f4, 0xffffff, 0xf7f8f9, 0x1c1e24, 0x868a94, 0x1f5fd0};
constexpr Shades darkShades{0x2a2c33, 0x1d1f24, 0x383b44, 0xe6e8ed, 0x80848f, 0x7fb0ff};

QPalette paletteOf(const Shades& shades) {
    QPalette palette{QColor{shades.button}, QColor{shades.window}};
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faintText);
    }
    palette.setColor(QPalette::PlaceholderText, shades.faintText);
    palette.setColor(QPalette::Highlight, QRgb{0x2f6fdb});
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    return palette;
}

/// Fusion, without its pictures on OK and Cancel, and with states that can be told apart in the dark too.
class ProgramStyle : public QProxyStyle {
public:
    ProgramStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // As a popup, a combo box's list ignores its limit on rows, and may fill the screen.
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap picture, const QStyleOption* option, const QWidget* widget) const override {
        // Fusion draws the buttons of a dock in dark gray, whatever the theme.
        switch (picture) {
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton: return themedIcon("close");
        case SP_TitleBarNormalButton: return themedIcon("copy");
        default: return QProxyStyle::standardIcon(picture, option, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        QProxyStyle::drawControl(element, option, painter, widget);
        const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        if (element == CE_TabBarTabShape && tab != nullptr && tab->state.testFlag(State_Selected)) {
            const int top = tab->shape == QTabBar::RoundedSouth ? tab->rect.bottom() - 1 : tab->rect.top();
            painter->fillRect(tab->rect.left() + 1, top, tab->rect.width() - 2, 2, tab->palette.highlight());
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isPressedIn = element == PE_PanelButtonCommand && option->state.testFlag(State_On);
        if (!isPressedIn && element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            return;
        }
        const QColor ink = option->palette.color(isPressedIn ? QPalette::Highlight : QPalette::PlaceholderText);
        const double radius = element == PE_IndicatorRadioButton ? option->rect.height() / 2.0 : 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(ink);
        painter->setBrush(QColor{ink.red(), ink.green(), ink.blue(), isPressedIn ? 70 : 0});
        painter->drawRoundedRect(QRectF{option->rect}.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    }
};

} // namespace

void applyStyle() {
    QApplication::setStyle(new ProgramStyle);
}

void applyTheme(Theme theme) {
    // A palette with nothing set leaves every color to the system.
    QApplication::setPalette(theme == Theme::System ? QPalette{}
                                                    : paletteOf(theme == Theme::Dark ? darkShades : lightShades));
    QToolTip::setPalette(QApplication::palette());
}

QColor problemColor(const QPalette& palette) {
    const bool isDark = palette.window().color().lightness() < palette.windowText().color().lightness();
    return isDark ? QRgb{0xff8a80} : QRgb{0xb3261e};
}

} // namespace chromalife
