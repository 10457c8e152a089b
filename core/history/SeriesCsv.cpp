#include "core/history/SeriesCsv.h"

#include <ostream>

namespace chromalife {
namespace {

void writeSpanRow(std::ostream& out, const Span& span, bool isExact) {
    const auto fields = [isExact]<typename Value>(const Extremes<Value>& values) {
        const auto text = [&](Value value) { return values.isEmpty() ? std::string{} : decimalText(value); };
        return isExact ? text(values.most) : text(values.least) + ',' + text(values.most);
    };
    const Extremes<std::uint64_t> generations{static_cast<std::uint64_t>(span.first.number()),
                                              static_cast<std::uint64_t>(span.last.number())};
    out << fields(generations) << ',' << fields(span.population) << ',' << fields(span.births) << ','
        << fields(span.deaths) << '\n';
}

} // namespace

void writeCsv(std::ostream& out, const Series& series) {
    const bool isExact = std::ranges::all_of(series.spans(), &Span::isOneGeneration);
    if (isExact) {
        writeCsvHeader(out);
    } else {
        out << "first_generation,last_generation,min_population,max_population,min_births,max_births,min_deaths,"
               "max_deaths\n";
    }
    for (const Span& span : series.spans()) {
        writeSpanRow(out, span, isExact);
    }
}

void writeCsvHeader(std::ostream& out) {
    out << "generation,population,births,deaths\n";
}

void writeCsvRow(std::ostream& out, const StepReport& report) {
    writeSpanRow(out, Span::of(report), true);
}

} // namespace chromalife
