#pragma once

#include "app/common/files/RuleFolders.h"
#include "app/common/script/HeadlessScriptHost.h"
#include "core/script/Script.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

namespace chromalife::test {

/// Runs scripts in a folder of its own, which holds "own" for the script, "temp", "data", "rules", "user" and "other".
class ScriptRig : public HeadlessScriptHost {
public:
    ScriptRig() {
        for (const char* name : {"own", "temp", "data", "rules", "user", "other"}) {
            QDir{m_folder.path()}.mkdir(QString::fromLatin1(name));
        }
        setup = {.temporaryFolder = path("temp"),
                 .dataFolder = path("data"),
                 .rulesFolder = path("rules"),
                 .scriptsFolder = path("user"),
                 .findTable = tablesFor({}, {FilePath::fromBytes(path("rules"))})};
    }

    std::string path(const std::string& name) const {
        return QFileInfo{m_folder.path()}.canonicalFilePath().toStdString() + '/' + name;
    }
    bool has(const std::string& name) const { return QFile::exists(QString::fromStdString(path(name))); }

    void put(const std::string& name, const std::string& content) const {
        QFile file{QString::fromStdString(path(name))};
        if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) < 0) {
            qFatal("cannot write %s", name.c_str());
        }
    }

    QString contentOf(const std::string& name) const {
        QFile file{QString::fromStdString(path(name))};
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString{};
    }

    /// Runs `code` as own/test.lua, with `g` and `c` defined. Returns what it printed and then its error.
    QString run(const std::string& code, const std::stop_token& stop = {}) {
        put("own/test.lua", "g, c = golly(), chromalife() " + code);
        m_printed.clear();
        result = script::Runner{setup, *this}.run(script::Source::ofFile(path("own/test.lua")), start, stop);
        return QString::fromStdString(m_printed + result.error).trimmed();
    }

    void print(std::string_view text) override {
        m_printed += text;
        onPrint();
    }

    script::Consent askConsent(const script::Request& request) override {
        requests.push_back(request);
        return consent;
    }

    script::Setup setup;
    script::ScriptState start = script::ScriptState::of(ProjectState::of({}));
    script::RunResult result;
    script::Consent consent = script::Consent::Denied;
    std::vector<script::Request> requests;
    std::function<void()> onPrint = [] {};

protected:
    void warn(const QString& /*text*/) override {}

private:
    QTemporaryDir m_folder;
    std::string m_printed;
};

} // namespace chromalife::test
