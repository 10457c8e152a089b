#include "app/cli/Parser.h"

#include "app/cli/Console.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <iostream>

// CLI11 has only English, so every text that it would print is given to it here, and its errors are worded anew.
namespace chromalife::cli {
namespace {

void setUpHelp(CLI::App& parser) {
    parser.option_defaults()->group(Command::tr("Options").toStdString());
    parser.set_help_flag("-h,--help", Command::tr("Print this help").toStdString());
    parser.set_version_flag("--version", "chromalife-cli " CHROMALIFE_VERSION,
                            Command::tr("Print the version").toStdString());
    const std::shared_ptr<CLI::FormatterBase> formatter = parser.get_formatter();
    formatter->column_width(36);
    formatter->label("Usage", Command::tr("Usage").toStdString());
    formatter->label("OPTIONS", Command::tr("OPTIONS").toStdString());
    formatter->label("SUBCOMMAND", Command::tr("COMMAND").toStdString());
    formatter->label("Positionals", Command::tr("Arguments").toStdString());
    // CLI11 lines up its columns by bytes, so this goes into the description instead.
    formatter->label("REQUIRED", "");
}

void addArgument(CLI::App& parser, const Argument& argument) {
    const auto accept = [argument](const std::string& value) {
        if (const std::optional<QString> complaint = argument.accept(value)) {
            throw CLI::ValidationError{argument.names.substr(argument.names.find(',') + 1), complaint->toStdString()};
        }
    };
    const std::string help =
        (argument.isRequired ? Command::tr("%1 (required)").arg(argument.help) : argument.help).toStdString();
    if (argument.valueName.empty()) {
        parser.add_flag_callback(argument.names, [accept] { accept({}); }, help);
    } else if (argument.mayRepeat) {
        parser.add_option_function<std::string>(argument.names, accept, help)
            ->type_name(argument.valueName)
            ->trigger_on_parse();
    } else {
        parser.add_option_function<std::string>(argument.names, accept, help)
            ->type_name(argument.valueName)
            ->required(argument.isRequired);
    }
}

QString complaintOf(const CLI::ParseError& error, const CLI::App& parser) {
    if (dynamic_cast<const CLI::ValidationError*>(&error) != nullptr) {
        return QString::fromUtf8(error.what());
    }
    if (const std::vector<std::string> extras = parser.remaining(true); !extras.empty()) {
        return Command::tr("“%1” was not expected.").arg(QString::fromStdString(extras.front()));
    }
    const bool isMismatch = dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr;
    for (const CLI::App* command : parser.get_subcommands()) {
        for (const CLI::Option* option : command->get_options()) {
            const QString name = QString::fromStdString(option->get_name());
            if (isMismatch && std::string_view{error.what()}.starts_with(option->get_name() + ':')) {
                return Command::tr("%1 takes one value, and may be given only once.").arg(name);
            }
            if (!isMismatch && option->get_required() && option->count() == 0) {
                return Command::tr("%1 is missing.").arg(name);
            }
        }
    }
    return QString::fromUtf8(error.what());
}

} // namespace

std::variant<Command*, ExitStatus> parse(std::span<const std::unique_ptr<Command>> commands, std::span<char*> words) {
    CLI::App parser{Command::tr("Conway’s Game of Life in color, without a display").toStdString(), "chromalife-cli"};
    setUpHelp(parser);
    parser.require_subcommand(0, 1);
    for (const auto& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command->name(), command->summary().toStdString());
        subparser->group(Command::tr("Commands").toStdString());
        subparser->get_help_ptr()->group(parser.get_help_ptr()->get_group());
        // Setting up the options of every command would take longer than a small run does.
        if (std::ranges::any_of(words, [&](const char* word) { return word == command->name(); })) {
            for (const Argument& argument : command->arguments()) {
                addArgument(*subparser, argument);
            }
        }
    }
    try {
        parser.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        complain(complaintOf(error, parser));
        complain(parser.get_subcommands().empty()
                     ? Command::tr("Start with a command, as in “chromalife-cli play FILE”. --help lists them all.")
                     : Command::tr("Add --help to see the usage."));
        return ExitStatus::WrongUsage;
    }
    for (const auto& command : commands) {
        if (parser.got_subcommand(command->name())) {
            return command.get();
        }
    }
    std::cerr << parser.help();
    return ExitStatus::WrongUsage;
}

} // namespace chromalife::cli
