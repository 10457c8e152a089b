#include "app/cli/Console.h"
#include "app/cli/Output.h"
#include "app/common/files/AtomicWrite.h"
#include "app/common/text/ExportText.h"
#include "app/common/text/Numbers.h"
#include "app/common/video/Ffmpeg.h"
#include "core/export/Playback.h"

namespace chromalife::cli {
namespace {

/// From "X,Y,W,H".
std::optional<Rect> parseRegion(std::string_view text) {
    const auto numbers = takeRectangleNumbers(text);
    if (!numbers) {
        return std::nullopt;
    }
    const auto [x, y, width, height] = *numbers;
    const bool isValid = ascii::trimmed(text).empty() && Rect::universe().contains(Point{x, y}) && width > 0 &&
                         height > 0 && width - 1 <= coordinateLimit - x && height - 1 <= coordinateLimit - y;
    return isValid ? std::optional{Rect::ofSize({x, y}, width, height)} : std::nullopt;
}

/// From "1920x1080".
std::optional<PixelSize> parsePixelSize(std::string_view text) {
    const auto [width, height] = parsePair(text, "x").value_or(Point{});
    const bool isValid = std::min(width, height) >= 16 && std::max(width, height) <= ExportOptions::maxFitPixels;
    return isValid ? std::optional{PixelSize{static_cast<int>(width), static_cast<int>(height)}} : std::nullopt;
}

class RenderCommand : public Command {
public:
    std::string name() const override { return "render"; }
    QString summary() const override {
        return Command::tr("Draw a pattern as a PNG, an SVG, an animated GIF or a video");
    }

    std::vector<Argument> arguments() override {
        const Steps lastGeneration = Generation::last().number();
        return m_board.after({
            inputFile(m_path),
            required({"-o,--output", "OUT", Command::tr("A name that ends in .png, .svg, .gif, .mp4 or .webm"),
                      [this](const std::string& value) { return acceptOutput(value); }}),
            number("--cell", "PIXELS", Command::tr("The size of a cell; by default it follows from --fit"), 1,
                   ExportOptions::maxCellPixels, m_options.cellPixels),
            number("--fit", "PIXELS", Command::tr("Without --cell, the most that a side may have; 1024 by default"),
                   ExportOptions::minFitPixels, ExportOptions::maxFitPixels, m_options.fitPixels),
            {"--size", "WxH", Command::tr("The exact size in pixels, such as 1920x1080; not for an SVG"),
             [this](const std::string& value) { return acceptSize(value); }},
            {"--region", "X,Y,W,H", Command::tr("Show only these cells; the others still run"),
             [this](const std::string& value) { return acceptRegion(value); }},
            number("--margin", "CELLS", Command::tr("Room around the live cells of an unbounded board"), 0,
                   ExportOptions::maxMargin, m_options.margin),
            flag("--grid", Command::tr("Draw grid lines, if a cell has 4 pixels or more"),
                 m_options.style.hasGridLines),
            choice<Look>("--style", Command::tr("The background; dark by default"),
                         {{"dark", Look::Dark}, {"paper", Look::Paper}}, m_options.style.look),
            {"--background", "COLOR", Command::tr("In place of the style’s: a color such as ff8000, or transparent"),
             [this](const std::string& value) { return acceptBackground(value); }},
            flag("--labels", Command::tr("Write the labels into an SVG"), m_writesLabels),
            generationCount("--from", Command::tr("Start this many generations after the file’s own"), 0,
                            lastGeneration, m_from),
            number("--frames", "N", Command::tr("Of an animation; by default one seamless loop, or else 100"), 1,
                   Scene::maxFrames, m_frames),
            generationCount("--step", Command::tr("Generations from one frame to the next; 1 by default"), 1,
                            lastGeneration, m_step),
            number("--fps", "N", Command::tr("Frames a second; 10 by default"), 1, ExportOptions::maxFramesPerSecond,
                   m_options.framesPerSecond),
            number("--duration", "SECONDS", Command::tr("In place of --frames; 10 for a video by default"),
                   ExportOptions::minSeconds, ExportOptions::maxSeconds, m_options.seconds),
            choice<std::optional<Direction>>("--play",
                                             Command::tr("A loop goes forward and back unless the pattern repeats; by "
                                                         "default a video is a loop, and a GIF goes forward"),
                                             {{"loop", Direction::Automatic},
                                              {"forward", Direction::Forward},
                                              {"and-back", Direction::ForwardAndBack},
                                              {"reverse", Direction::Backward}},
                                             m_direction),
            number("--hold", "SECONDS",
                   Command::tr("How long the ends stay; 1 by default, or 0 if it goes only forward"), 0.0,
                   ExportOptions::maxHoldSeconds, m_options.holdSeconds),
            flag("--trails", Command::tr("Let cells fade out over a few frames"), m_hasTrails),
        });
    }

    ExitStatus run() override {
        if (const std::optional<QString> conflict = conflictText()) {
            complain(*conflict);
            return ExitStatus::WrongUsage;
        }
        if (const std::optional<QString> problem = formatProblemText(m_options)) {
            complain(*problem);
            return ExitStatus::Failed;
        }
        auto input = readInput(m_path, m_board);
        if (!input) {
            return input.error();
        }
        m_input = std::move(*input);
        if (m_input.isReplacedBy(m_output)) {
            complain(Command::tr("%1: The picture would replace the pattern in this file. Give it a name of its own.")
                         .arg(m_output.text()));
            return ExitStatus::WrongUsage;
        }
        if (!checkWritable(m_output) || !generationAfter(m_input, m_from.value_or(0))) {
            return ExitStatus::Failed;
        }
        completeOptions();
        const Result<Film> film = record();
        if (!film) {
            return fail(film.error(), m_input.name());
        }
        if (const std::optional<QString> excess = excessText(*film, m_options)) {
            complain(Command::tr("%1: %2").arg(m_input.name(), *excess));
            return ExitStatus::Failed;
        }
        if (const Result<void> written = write(*film); !written) {
            complain(exportErrorText(written.error(), m_output.text()));
            return ExitStatus::Failed;
        }
        remarkOnLoop(*film);
        if (const std::optional<QString> blank = blankText(*film)) {
            complain(*blank);
        }
        return ExitStatus::Done;
    }

private:
    std::optional<QString> conflictText() const {
        const bool isSvg = m_options.format == ExportFormat::Svg;
        if (!isAnimated(m_options.format) &&
            (m_frames > 1 || m_options.seconds || m_direction || m_options.holdSeconds || m_hasTrails)) {
            return Command::tr("Only a GIF or a video can have more than one frame.");
        }
        if (m_frames && m_options.seconds) {
            return Command::tr("Give either --frames or --duration.");
        }
        if (m_writesLabels && !isSvg) {
            return Command::tr(
                "The command line writes labels only into an SVG. The editor exports them in every format.");
        }
        if (m_options.size && isSvg) {
            return Command::tr("An SVG scales to any size, so it takes no --size.");
        }
        return std::nullopt;
    }

    void completeOptions() {
        const bool isVideoFile = isVideo(m_options.format);
        m_options.direction = m_direction.value_or(isVideoFile ? Direction::Automatic : Direction::Forward);
        if (isVideoFile && !m_frames && !m_options.seconds) {
            m_options.seconds = ExportOptions::usualVideoSeconds;
        }
        if (m_backdrop) {
            m_options.style = withBackdrop(m_options.style, *m_backdrop);
        }
        if (m_writesLabels) {
            m_options.labels = m_input.state().project.labels();
        }
    }

    std::optional<QString> acceptSize(const std::string& value) {
        m_options.size = parsePixelSize(value);
        if (!m_options.size) {
            return Command::tr("“%1” is not a size such as 1920x1080, with sides from 16 to 8192.")
                .arg(QString::fromStdString(value));
        }
        return std::nullopt;
    }

    std::optional<QString> acceptBackground(const std::string& value) {
        m_options.isTransparent = ascii::lowered(value) == "transparent";
        m_backdrop = parseColor(value);
        if (!m_backdrop && !m_options.isTransparent) {
            return Command::tr("“%1” is not transparent, white, black or a color such as ff8000.")
                .arg(QString::fromStdString(value));
        }
        return std::nullopt;
    }

    std::optional<QString> acceptOutput(const std::string& value) {
        m_output = FilePath::fromBytes(value);
        const std::optional<ExportFormat> format = exportFormatOf(value);
        if (!format) {
            return Command::tr("“%1” does not end in .png, .svg, .gif, .mp4 or .webm.").arg(m_output.text());
        }
        m_options.format = *format;
        return std::nullopt;
    }

    std::optional<QString> acceptRegion(const std::string& value) {
        const std::optional<Rect> region = parseRegion(value);
        if (!region) {
            return Command::tr("“%1” is not a top-left cell and a size, such as -10,-5,20,10.")
                .arg(QString::fromStdString(value));
        }
        m_region = *region;
        return std::nullopt;
    }

    Result<Film> record() const {
        Scene scene{m_input.state().project.timeline(), m_input.state().shown};
        scene.window = Board::filled(m_region);
        if (m_from) {
            scene.first = scene.shown.generation + *m_from;
        }
        scene.frames = isAnimated(m_options.format) ? m_frames : 1;
        scene.step = m_step.value_or(1);
        scene.trailFrames = m_hasTrails ? Scene::usualTrailFrames : 0;
        const Progress progress{Command::tr("Running")};
        return Film::record(fittedToDuration(scene, m_options), progress.job());
    }

    Result<void> write(const Film& film) const {
        const Progress progress{Command::tr("Drawing")};
        return writeAtomically(m_output, [&](std::ostream& out) {
            return writeAnyExport(out, film, m_options, m_input.state().project.description(), progress.job());
        });
    }

    void remarkOnLoop(const Film& film) const {
        if (film.looping() == Looping::ExceptColors && m_options.direction != Direction::ForwardAndBack) {
            complain(Command::tr("The cells loop, but their colors jump where the loop starts over."));
        } else if (!m_from && film.first() != m_input.state().shown.generation) {
            complain(Command::tr("The loop starts at generation %1, where its colors have settled. Add --from 0 to "
                                 "start at once.")
                         .arg(localized(film.first())));
        }
    }

    FilePath m_path;
    FilePath m_output;
    ExportOptions m_options;
    Rect m_region;
    std::optional<Steps> m_from;
    std::optional<int> m_frames;
    std::optional<Steps> m_step;
    std::optional<Direction> m_direction;
    std::optional<Color> m_backdrop;
    bool m_hasTrails = false;
    bool m_writesLabels = false;
    BoardOptions m_board;
    Input m_input;
};

} // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace chromalife::cli
