#include "app/common/video/Ffmpeg.h"

#include "core/export/Playback.h"
#include "core/export/Video.h"

#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <ostream>

namespace chromalife {
namespace {

/// How often a wait for ffmpeg looks whether the job was canceled.
constexpr int pollMilliseconds = 50;

QStringList ffmpegArguments(const Film& film, const ExportOptions& options, const QString& output) {
    const PixelSize size = layoutOf(film, options).camera.size;
    const Playback::Rate rate = playbackOf(film, options).rate;
    const QString input = QString{"-v error -f rawvideo -pix_fmt rgb32 -video_size %1x%2 -framerate %3/%4 -i pipe:0"}
                              .arg(size.width)
                              .arg(size.height)
                              .arg(rate.ticks)
                              .arg(rate.seconds);
    // Unless the video names its color space, players guess it, and the hues shift.
    const QString colors = "-vf scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd -color_range tv "
                           "-colorspace bt709 -color_primaries bt709 -color_trc bt709";
    const QString mp4 = "-c:v libx264 -preset fast -crf 16 -pix_fmt yuv420p -movflags +faststart -f mp4";
    const QString webm =
        QString{"-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 20 -b:v 0 -pix_fmt %1 -f webm"}.arg(
            options.isTransparent ? u"yuva420p" : u"yuv420p");
    return QStringList{input, colors, options.format == ExportFormat::Mp4 ? mp4 : webm}.join(' ').split(' ')
           << "file:" + output;
}

tl::unexpected<Error> videoFailure(const QString& reason) {
    return failure(ErrorKind::CannotWrite, 0, reason.toStdString());
}

/// Hands over one frame at a time, so that they never pile up.
Result<void> encode(const Film& film, const ExportOptions& options, const QString& output, const Job& job) {
    QProcess ffmpeg;
    ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    ffmpeg.start(ffmpegProgram(), ffmpegArguments(film, options, output));
    if (!ffmpeg.waitForStarted()) {
        return videoFailure("ffmpeg: " + ffmpeg.errorString());
    }
    const auto isRunning = [&] { return ffmpeg.state() == QProcess::Running && !job.isCanceled(); };
    bool hasSentAll = true;
    const Result<void> painted = paintVideo(film, options, job, [&](std::span<const Pixel> pixels) {
        ffmpeg.write(reinterpret_cast<const char*>(pixels.data()), static_cast<qint64>(pixels.size_bytes()));
        while (ffmpeg.bytesToWrite() > 0 && isRunning()) {
            ffmpeg.waitForBytesWritten(pollMilliseconds);
        }
        hasSentAll = isRunning();
        return hasSentAll;
    });
    ffmpeg.closeWriteChannel();
    while (painted && isRunning()) {
        ffmpeg.waitForFinished(pollMilliseconds);
    }
    ffmpeg.kill();
    ffmpeg.waitForFinished();
    if (job.isCanceled() || !painted) {
        return job.isCanceled() ? failure(ErrorKind::Canceled) : painted;
    }
    if (!hasSentAll || ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0) {
        const QString complaint = QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0);
        return videoFailure("ffmpeg: " + (complaint.isEmpty() ? ffmpeg.errorString() : complaint));
    }
    return {};
}

} // namespace

QString ffmpegProgram() {
    return QStandardPaths::findExecutable("ffmpeg");
}

Result<void> writeVideo(std::ostream& out, const Film& film, const ExportOptions& options, const Job& job) {
    if (limitExceededBy(film, options)) {
        return failure(ErrorKind::PictureTooLarge);
    }
    // ffmpeg goes back to the start of its file to finish it, so it cannot write to a stream.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return videoFailure(folder.errorString());
    }
    QFile video{folder.filePath("video")};
    if (Result<void> encoded = encode(film, options, video.fileName(), job); !encoded) {
        return encoded;
    }
    video.open(QIODevice::ReadOnly);
    for (QByteArray bytes; !(bytes = video.read(1 << 20)).isEmpty() && out;) {
        out.write(bytes.constData(), bytes.size());
    }
    return video.error() == QFile::NoError ? Result<void>{} : videoFailure(video.errorString());
}

Result<void> writeAnyExport(std::ostream& out, const Film& film, const ExportOptions& options,
                            const Description& description, const Job& job) {
    return isVideo(options.format) ? writeVideo(out, film, options, job)
                                   : writeExport(out, film, options, description, job);
}

} // namespace chromalife
