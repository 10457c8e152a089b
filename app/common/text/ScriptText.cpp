#include "app/common/text/ScriptText.h"

#include "app/common/text/ErrorText.h"

#include <QCoreApplication>
#include <QStringList>

namespace chromalife {
namespace {

class ScriptText {
    Q_DECLARE_TR_FUNCTIONS(ScriptText)
};

QString requestPattern(script::Request::Kind kind) {
    using Kind = script::Request::Kind;
    switch (kind) {
    case Kind::Read: return ScriptText::tr("The script wants to read “%1”.");
    case Kind::Create: return ScriptText::tr("The script wants to create the file “%1”.");
    case Kind::Change: return ScriptText::tr("The script wants to write over the existing file “%1”.");
    case Kind::Remove: return ScriptText::tr("The script wants to delete or rename “%1”.");
    case Kind::ReplaceTable:
        return ScriptText::tr(
            "The script wants its own rule table to stay as “%1”, in place of the one that is used now.");
    case Kind::Command: return ScriptText::tr("The script wants to run the command “%1”.");
    case Kind::NativeModule: return ScriptText::tr("The script wants to load the native module “%1”.");
    case Kind::BinaryChunk: break;
    }
    return ScriptText::tr("The script wants to load a binary chunk of Lua (%1).");
}

} // namespace

QString obstacleText(script::Obstacle obstacle) {
    switch (obstacle) {
    case script::Obstacle::Overlay:
        return ScriptText::tr("This script needs Golly’s overlay, which Chromalife does not have.");
    case script::Obstacle::Python: return ScriptText::tr("This is a Python script. Chromalife runs only Lua scripts.");
    case script::Obstacle::MissingGplus:
        return ScriptText::tr("gplus is part of Golly. Install Golly (“sudo apt install golly”), or copy its folder "
                              "Scripts/Lua/gplus beside the script or into your scripts folder.");
    case script::Obstacle::NoEvents:
        return ScriptText::tr("This script waits for a key or a click, so run it in the editor.");
    case script::Obstacle::OutOfMemory: break;
    }
    return ScriptText::tr("The script needs more memory than it may use.");
}

QString requestText(const script::Request& request) {
    return requestPattern(request.kind).arg(printable(QString::fromStdString(request.subject)));
}

QString denialText(const script::Request& request) {
    return ScriptText::tr("%1 That was not allowed.").arg(requestText(request));
}

QString scriptOutputText(std::string_view bytes) {
    QStringList lines = QString::fromUtf8(QByteArrayView{bytes}).replace("\r\n", "\n").split(u'\n');
    for (QString& line : lines) {
        QStringList columns = line.split(u'\t');
        std::ranges::transform(columns, columns.begin(), printable);
        line = columns.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace chromalife
