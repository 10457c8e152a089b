#include "app/cli/Json.h"

#include <QRegularExpression>

#include <iostream>

namespace chromalife::cli {

Json exactNumber(Population count) {
    return {{"digits", decimalText(count)}};
}

Json boxJson(const Rect& box) {
    return box.isEmpty() ? Json{}
                         : Json{{"x", box.left}, {"y", box.top}, {"width", box.width()}, {"height", box.height()}};
}

void printJson(const Json& value) {
    // Strings have their line breaks and quotes escaped, so none of these replacements can reach into one.
    QString text = QString::fromStdString(value.dump(0, ' ', false, Json::error_handler_t::replace));
    text.replace(",\n", ", ").remove(u'\n').replace(QRegularExpression{R"re(\{"digits": "(\d+)"\})re"}, R"(\1)");
    std::cout << text.toStdString() << '\n';
}

} // namespace chromalife::cli
