#include "core/formats/pictures/Pixels.h"

#include <turbojpeg.h>

namespace chromalife {
namespace {

Result<Reading> readJpeg(const Source& source) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder{tjInitDecompress(), tjDestroy};
    const auto outcome = [&](int status) {
        return status == 0 ? Result<void>{} : failure(ErrorKind::BadPicture, 0, tjGetErrorStr2(decoder.get()));
    };
    const auto* file = reinterpret_cast<const unsigned char*>(source.content.data());
    const std::size_t size = source.content.size();
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colorSpace = 0;
    std::vector<unsigned char> bytes;
    return outcome(tjDecompressHeader3(decoder.get(), file, size, &width, &height, &sampling, &colorSpace))
        .and_then([&] { return checkPictureSize(width, height); })
        .and_then([&] {
            bytes.resize(std::size_t{3} * width * height);
            return outcome(tjDecompress2(decoder.get(), file, size, bytes.data(), width, 0, height, TJPF_RGB,
                                         TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
        })
        .and_then([&] { return importPicture(source, {bytes.data(), width, height}); });
}

} // namespace

FormatDescriptor describe(FormatTag<Format::Jpeg> /*tag*/) {
    return pictureFormat({
        .key = "jpg",
        .name = translatable("Formats", "JPEG picture"),
        .extensions = {"jpg", "jpeg"},
        .recognize =
            [](const Sample& sample) { return matchIf(sample.content.starts_with("\xff\xd8\xff"), Clue::Signature); },
        .read = readJpeg,
    });
}

} // namespace chromalife
