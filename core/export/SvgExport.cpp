#include "core/base/Ascii.h"
#include "core/board/Node.h"
#include "core/export/Writers.h"
#include "core/formats/Encoding.h"

#include <map>

// One unit is one cell, and (0,0) is the picture's corner.
namespace chromalife {
namespace {

/// XML has no way to write the control characters, U+FFFE or U+FFFF, so they become U+FFFD.
void writeText(Output& out, std::string_view given) {
    const std::string text = asUtf8(given);
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view character = rest.substr(0, std::max<std::size_t>(1, utf8Length(rest)));
        rest.remove_prefix(character.size());
        const bool isControl = character < " " && character != "\t" && character != "\n";
        if (character == "<") {
            out << "&lt;";
        } else if (character == ">") {
            out << "&gt;";
        } else if (character == "&") {
            out << "&amp;";
        } else if (isControl || character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf") {
            out << "\xef\xbf\xbd";
        } else {
            out << character;
        }
    }
}

void writeElement(Output& out, std::string_view tag, std::span<const std::string> lines) {
    if (lines.empty()) {
        return;
    }
    out << '<' << tag << '>';
    for (const std::string& line : lines) {
        out << (&line == lines.data() ? "" : "\n");
        writeText(out, line);
    }
    out << "</" << tag << ">\n";
}

void writeDescription(Output& out, const Description& description) {
    writeElement(out, "title", {&description.name, description.name.empty() ? 0U : 1U});
    std::vector<std::string> lines = description.comments;
    if (!description.author.empty()) {
        lines.insert(lines.begin(), description.author);
    }
    writeElement(out, "desc", lines);
}

std::string fillOf(Color color) {
    std::string attribute = "fill=\"#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        attribute += std::string_view{"0123456789abcdef"}[color.rgb() >> shift & 0xf];
    }
    return attribute + '"';
}

void writeBlocks(Output& out, Color color, std::span<const Rect> blocks) {
    out << "<path " << fillOf(color) << " d=\"";
    for (const Rect& block : blocks) {
        out << 'M' << block.left << ' ' << block.top << 'h' << block.width() << 'v' << block.height() << 'h'
            << -block.width() << 'z';
    }
    out << "\"/>\n";
}

/// A path for each color of each tile, which keeps every attribute short enough for any parser.
void writeCells(Output& out, const Board& cells, Point origin, const Style& style) {
    const auto total = static_cast<std::int64_t>(cells.population());
    std::int64_t done = 0;
    cells.forEachLeaf(Rect::universe(), [&](Point corner, const NodePtr& leaf) {
        if (!out.reach(done, total) || out.job().isCanceled()) {
            return;
        }
        std::map<Color, std::vector<Rect>> runsOf;
        leaf->tile().forEachCell([&](int x, int y, Cell content) {
            const Point cell = corner - origin + Point{x, y};
            std::vector<Rect>& runs = runsOf[style.ink(content)];
            if (!runs.empty() && runs.back().bottomRight() + Point{1, 0} == cell) {
                ++runs.back().right;
            } else {
                runs.push_back(Rect::ofSize(cell, 1, 1));
            }
            ++done;
        });
        for (const auto& [color, runs] : runsOf) {
            writeBlocks(out, color, runs);
        }
    });
}

/// As in the other formats, a line takes the first pixel of a cell, and every tenth one stands out.
void writeGridLines(Output& out, const Rect& grid, Point origin, int cellPixels, const Style& style) {
    const Point first = grid.topLeft() - origin;
    const Point corner{first.x * cellPixels, first.y * cellPixels};
    out << "<g transform=\"scale(" << ascii::fractionText(1.0 / cellPixels) << ")\">\n";
    for (const bool isMajor : {false, true}) {
        std::vector<Rect> lines;
        for (Coordinate x = 1; x < grid.width(); ++x) {
            if (((grid.left + x) % 10 == 0) == isMajor) {
                lines.push_back(Rect::ofSize(corner + Point{x * cellPixels, 0}, 1, grid.height() * cellPixels));
            }
        }
        for (Coordinate y = 1; y < grid.height(); ++y) {
            if (((grid.top + y) % 10 == 0) == isMajor) {
                lines.push_back(Rect::ofSize(corner + Point{0, y * cellPixels}, grid.width() * cellPixels, 1));
            }
        }
        writeBlocks(out, isMajor ? style.majorGridLine() : style.gridLine(), lines);
    }
    out << "</g>\n";
}

/// Each in the pixels of an unscaled label.
void writeLabels(Output& out, const ExportLayout& layout, const Style& style) {
    const auto number = [](double value) { return ascii::fractionText(value); };
    const double cellsPerPixel = static_cast<double>(layout.area.width()) / layout.camera.size.width;
    for (const PlacedLabel& label : layout.labels) {
        const double width = label.picture.size.width / layout.labelScale;
        out << "<g transform=\"scale(" << number(cellsPerPixel) << ") translate(" << std::int64_t{label.left} << ' '
            << std::int64_t{label.top} << ") scale(" << number(layout.labelScale)
            << R"svg()" font-family="sans-serif" text-anchor="middle" font-size=")svg"
            << std::int64_t{svgLabel::fontSize} << "\">\n<rect width=\"" << number(width) << "\" height=\""
            << number(label.picture.size.height / layout.labelScale) << "\" rx=\""
            << std::int64_t{svgLabel::cornerRadius} << "\" " << fillOf(style.labelPlate())
            << R"( fill-opacity="0.88" shape-rendering="auto"/>)" << '\n';
        std::int64_t baseline = svgLabel::topPadding + svgLabel::fontSize - 1;
        for (std::size_t start = 0; start <= label.text.size(); baseline += svgLabel::lineHeight) {
            const std::size_t end = std::min(label.text.find('\n', start), label.text.size());
            out << "<text x=\"" << number(width / 2) << "\" y=\"" << baseline << "\" " << fillOf(style.labelText())
                << R"( xml:space="preserve">)";
            writeText(out, std::string_view{label.text}.substr(start, end - start));
            out << "</text>\n";
            start = end + 1;
        }
        out << "</g>\n";
    }
}

} // namespace

void exportSvg(Output& out, const Film& film, const ExportOptions& options, const Description& description) {
    const Frame& frame = film.keptFrames().front();
    const ExportLayout layout = layoutOf(film, options);
    const Camera& camera = layout.camera;
    const Rect& area = layout.area;
    Style style = options.style;
    style.states = frame.states;
    const Point origin = area.topLeft();
    const Rect grid = frame.grid.area().intersected(area);

    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        << R"(<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width=")" << std::int64_t{camera.size.width}
        << "\" height=\"" << std::int64_t{camera.size.height} << "\" viewBox=\"0 0 " << area.width() << ' '
        << area.height() << '"';
    // Without smoothing, neighbors meet seamlessly; but cells smaller than a pixel need it to show at all.
    out << (camera.scale >= 1 ? " shape-rendering=\"crispEdges\">\n" : ">\n");
    writeDescription(out, description);
    if (grid != area && !options.isTransparent) {
        writeBlocks(out, style.outside(), std::array{area.translated(-origin)});
    }
    if (!options.isTransparent) {
        writeBlocks(out, style.background(), std::array{grid.translated(-origin)});
    }
    writeCells(out, frame.cells, origin, style);
    if (style.hasGridLines && camera.scale >= style.gridFromScale && !grid.isEmpty()) {
        writeGridLines(out, grid, origin, static_cast<int>(camera.scale), style);
    }
    writeLabels(out, layout, style);
    out << "</svg>\n";
}

} // namespace chromalife
