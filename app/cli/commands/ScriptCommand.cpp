#include "app/cli/Console.h"
#include "app/cli/Interrupt.h"
#include "app/cli/Output.h"
#include "app/common/files/DiskFile.h"
#include "app/common/script/HeadlessScriptHost.h"
#include "app/common/script/ScriptFolders.h"
#include "app/common/text/ScriptText.h"
#include "core/project/file/ProjectName.h"

#include <QTemporaryDir>

#include <iostream>

namespace chromalife::cli {
namespace {

class TerminalScriptHost : public HeadlessScriptHost {
public:
    explicit TerminalScriptHost(std::ostream& out) : m_out(out) {}

    void print(std::string_view text) override {
        m_line += text;
        // Whole lines, since a piece may end within a character.
        constexpr std::size_t longestLine = 1 << 20;
        if (text.find('\n') != std::string_view::npos || m_line.size() > longestLine) {
            flush();
        }
    }

    void flush() { m_out << scriptOutputText(std::exchange(m_line, {})).toStdString() << std::flush; }

    script::Consent askConsent(const script::Request& request) override {
        const bool onlyReads = request.kind == script::Request::Kind::Read;
        const QString fileOption =
            (onlyReads ? QString{"--allow-read "} : "--allow-write ") + QString::fromStdString(request.subject);
        warn(Command::tr("%1 Add %2 to let it.")
                 .arg(requestText(request), request.isAboutFile() ? fileOption : QString{"--allow-all"}));
        return script::Consent::Denied;
    }

protected:
    void warn(const QString& text) override { complain(Command::tr("warning: %1").arg(text)); }

private:
    std::ostream& m_out;
    std::string m_line;
};

std::optional<Rect> parseSelection(std::string_view text) {
    const auto isTooFar = [](Coordinate number) {
        return number < -coordinateLimit / 2 || number > coordinateLimit / 2;
    };
    const auto numbers = takeRectangleNumbers(text);
    if (!numbers || std::ranges::any_of(*numbers, isTooFar)) {
        return std::nullopt;
    }
    const auto [x, y, width, height] = *numbers;
    const Rect area = Rect::ofSize({x, y}, width, height);
    return text.empty() && !area.isEmpty() ? std::optional{area} : std::nullopt;
}

template <typename List>
Argument repeatedText(const std::string& names, const std::string& valueName, const QString& help, List& target) {
    return {.names = names,
            .valueName = valueName,
            .help = help,
            .accept =
                [&target](const std::string& value) {
                    target.push_back(value);
                    return std::optional<QString>{};
                },
            .mayRepeat = true};
}

class ScriptCommand : public Command {
public:
    std::string name() const override { return "script"; }
    QString summary() const override { return Command::tr("Run a Lua script, such as one written for Golly"); }

    std::vector<Argument> arguments() override {
        return m_board.after({
            required(filePath("SCRIPT", " ", Command::tr("A Lua script"), m_script)),
            filePath("FILE", " ", Command::tr("The pattern or project to start from; an empty plane by default"),
                     m_path),
            {"--select", "X,Y,W,H", Command::tr("The selection to start with"),
             [this](const std::string& value) {
                 m_selection = parseSelection(value);
                 return m_selection ? std::optional<QString>{}
                                    : Command::tr("“%1” is not a rectangle such as -5,0,20,10.")
                                          .arg(QString::fromStdString(value));
             }},
            repeatedText("--answer", "TEXT",
                         Command::tr("The answer to the script’s next question; may be given several times"),
                         m_answers),
            outputFile(m_output),
            repeatedText("--allow-read", "PATH",
                         Command::tr("Let the script read this file or folder; may be given several times"),
                         m_readable),
            repeatedText("--allow-write", "PATH",
                         Command::tr("Let the script change this file or folder; may be given several times"),
                         m_writable),
            flag("--allow-all", Command::tr("Let the script do all that you can: use any file and run programs"),
                 m_allowsAll),
            number("--memory", "MB", Command::tr("The script’s memory limit; 2048 by default"), 1, 1 << 30,
                   m_megabytes),
        });
    }

    ExitStatus run() override {
        if (const Result<std::string> text = fileContent(m_script); !text) {
            return fail(text.error(), m_script.text());
        }
        auto input = startingInput();
        if (!input) {
            return input.error();
        }
        if (!m_output.isEmpty() && (!checkKeepsInput(m_output, *input) || !checkWritable(m_output))) {
            return ExitStatus::Failed;
        }
        const Interrupt interrupt; // So that the script may tidy up, and its output is written whole.
        const script::RunResult result = runScript(*input, interrupt.token());
        if (result.ending == script::Ending::Stopped) {
            return ExitStatus::Interrupted;
        }
        if (result.ending == script::Ending::Failed) {
            for (const QString& line : scriptOutputText(result.error).split(u'\n')) {
                complain(line);
            }
            for (const std::string& caller : result.callers) {
                complain(Command::tr("called from %1").arg(QString::fromStdString(caller)));
            }
            return ExitStatus::Failed;
        }
        if (!m_output.isEmpty() && input->isReplacedBy(m_output) &&
            result.state.layers[result.state.current].info.id != script::LayerInfo{}.id) {
            complain(
                Command::tr(
                    "%1: The script ended in another document, so this one would be lost. Name another file with -o.")
                    .arg(input->name()));
            return ExitStatus::Failed;
        }
        return m_output.isEmpty() || write(*input, result.state.currentContent()) ? ExitStatus::Done
                                                                                  : ExitStatus::Failed;
    }

private:
    tl::expected<Input, ExitStatus> emptyInput() const {
        return m_board.chosenRule(usualScriptSetup({}, m_board.ruleFolders).findTable).map([&](const auto& rule) {
            Input input;
            input.state() = ProjectState::of({m_board.appliedTo({}, rule, input.warnings), {}});
            return input;
        });
    }

    tl::expected<Input, ExitStatus> startingInput() const {
        auto input = m_path.isEmpty() ? emptyInput() : readInput(m_path, m_board);
        if (input && m_selection) {
            if (!input->state().shown.grid.area().contains(*m_selection)) {
                complain(Command::tr("--select: The rectangle reaches beyond the board."));
                return tl::unexpected{ExitStatus::WrongUsage};
            }
            input->state().selection = {Board::filled(*m_selection), std::nullopt};
        }
        return input;
    }

    script::RunResult runScript(const Input& input, const std::stop_token& stop) {
        const QTemporaryDir temporary;
        script::Setup setup = usualScriptSetup(temporary.path(), m_board.ruleFolders);
        setup.readable = m_readable;
        setup.writable = m_writable;
        setup.allowsAll = m_allowsAll;
        setup.hasStandardInput = !isStandardStream(m_path);
        setup.memory = megabytes(m_megabytes);
        script::ScriptState start = script::ScriptState::of(input.state());
        if (!m_path.isEmpty() && !isStandardStream(m_path)) {
            start.layers[0].info.name = m_path.name().bytes();
            start.layers[0].info.path = canonicalPath(m_path).bytes();
        }
        TerminalScriptHost host{isStandardStream(m_output) ? std::cerr : std::cout};
        host.answers = m_answers;
        script::Runner runner{std::move(setup), host};

        script::RunResult result = runner.run(script::Source::ofFile(m_script.bytes()), start, stop);
        host.flush();
        if (!host.answers.empty()) {
            complain(Command::tr("warning: %1").arg(Command::tr("The script did not ask for every --answer.")));
        }
        return result;
    }

    bool write(Input& input, const ProjectState& content) const {
        // The steps on the script's way are no loss worth a warning.
        const bool wantsBoard = !isProjectName(m_output.bytes()) && input.state().project.isOneBoard();
        input.state() = wantsBoard ? ProjectState::of(content.shownPattern()) : content;
        const std::optional<Format> own = input.isReplacedBy(m_output) ? input.file.format : std::nullopt;
        return checkKeepsInput(m_output, input) && writeOutput(m_output, input.file.content, input.warnings, own);
    }

    FilePath m_script;
    FilePath m_path;
    FilePath m_output;
    std::optional<Rect> m_selection;
    std::deque<std::string> m_answers;
    std::vector<std::string> m_readable;
    std::vector<std::string> m_writable;
    bool m_allowsAll = false;
    int m_megabytes = 2048;
    BoardOptions m_board;
};

} // namespace

std::unique_ptr<Command> makeScriptCommand() {
    return std::make_unique<ScriptCommand>();
}

} // namespace chromalife::cli
