#pragma once

#include "app/common/script/BasicScriptHost.h"

#include <deque>

namespace chromalife {

/// A host with no window and nobody to ask. It gives no consent, and its clipboard is its own.
class HeadlessScriptHost : public BasicScriptHost {
public:
    /// Questions take these in turn, and then their defaults.
    std::deque<std::string> answers;

    void show(std::string_view message) override;
    void setTitle(std::string_view /*title*/) override {}

    bool tell(const std::string& message, bool isWarning) override;
    std::optional<std::string> askText(const std::string& prompt, const std::string& initial,
                                       const std::string& title) override;
    std::optional<std::string> askToSave(const std::string& query, const std::string& message) override;
    std::optional<std::string> askPath(const script::PathQuestion& question) override;
    bool askToSkip(const std::string& /*problem*/) override { return false; }
    script::Consent askConsent(const script::Request& /*request*/) override { return script::Consent::Denied; }

    std::string clipboard() override { return m_clipboard; }
    void setClipboard(std::string text) override { m_clipboard = std::move(text); }

    std::optional<script::Screen> screen() override { return std::nullopt; }
    void display(const script::ScriptState& /*state*/) override {}
    void setDrawingState(CellState /*state*/) override {}
    std::string nextEvent(std::chrono::milliseconds wait) override;
    void stopListening() override {}
    void handleEvent(const std::string& /*event*/) override {}
    void rememberFile(const std::string& /*path*/) override {}

private:
    std::string nextAnswer(const std::string& usual);

    std::string m_clipboard;
    int m_defaultsTaken = 0;
};

} // namespace chromalife
