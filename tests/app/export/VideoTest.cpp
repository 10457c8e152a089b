#include "app/common/files/AtomicWrite.h"
#include "app/common/text/ExportText.h"
#include "app/common/video/Ffmpeg.h"
#include "core/export/Playback.h"
#include "tests/app/support/TestWindow.h"
#include "tests/support/Boards.h"
#include "tests/support/Paths.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

using namespace chromalife;
using namespace chromalife::test;

namespace {

QByteArray outputOf(const QString& program, const QString& arguments, const ScratchHome& home) {
    QProcess process;
    process.setWorkingDirectory(home.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, QProcess::splitCommand(arguments));
    process.waitForFinished();
    return process.readAll();
}

Result<void> writeGlider(const QString& path, const Job& job = {}) {
    const ExportOptions options{.format = ExportFormat::Mp4, .cellPixels = 32};
    Scene scene = Scene::of({boardOf(gliderPicture)});
    scene.frames = 20;
    return writeAtomically(path,
                           [&](std::ostream& out) { return writeVideo(out, *Film::record(scene), options, job); });
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVideoHasItsSizeLengthAndColors_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("codec");
        QTest::newRow("mp4") << "-a; $(b) %d.mp4" << QByteArray{"h264"};
        QTest::newRow("webm") << "a.webm" << QByteArray{"vp9"};
    }

    void aVideoHasItsSizeLengthAndColors() {
        QFETCH(QString, name);
        QFETCH(QByteArray, codec);
        const ScratchHome home;
        home.write("glider.rle", "x = 3, y = 3\nbo$2bo$3o!");
        const QString file = " \"./" + name + '"';
        QCOMPARE(outputOf(programPath("chromalife-cli"),
                          "render glider.rle --size 96x64 --duration 2 --background 2040c0 -o" + file, home),
                 "");
        QCOMPARE(outputOf("ffprobe",
                          "-v error -count_frames -of csv=p=0 -show_entries "
                          "stream=codec_name,width,height,nb_read_frames:format=duration" +
                              file,
                          home)
                     .simplified(),
                 codec + ",96,64,20 2.000000");
        const QByteArray frame =
            outputOf("ffmpeg", "-v error -i" + file + " -frames:v 1 -f rawvideo -pix_fmt rgb24 -", home);
        QCOMPARE(frame.size(), 96 * 64 * 3);
        for (const auto& [index, channel] : {std::pair{0, 0x20}, {1, 0x40}, {2, 0xc0}}) {
            QVERIFY(std::abs(static_cast<uchar>(frame[index]) - channel) <= 4);
        }
    }

    void aCanceledExportLeavesNoFile() {
        const ScratchHome home;
        std::stop_source stop;
        const Job job{stop.get_token(), [&](double fraction) {
                          if (fraction > 0.5) {
                              stop.request_stop();
                          }
                      }};
        QCOMPARE(writeGlider(home.path("a.mp4"), job).error().kind, ErrorKind::Canceled);
        QCOMPARE(QDir{home.path()}.entryList({"*a.mp4*"}, QDir::Files | QDir::Hidden), QStringList{});
    }

    void aMissingOrFailingFfmpegIsNamed() {
        const ScratchHome home;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", home.path().toUtf8());
        QVERIFY(formatProblemText({.format = ExportFormat::WebM}).value().contains("apt install ffmpeg"));

        QFile::setPermissions(home.write("ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(!formatProblemText({.format = ExportFormat::WebM}));
        QVERIFY(formatProblemText({.format = ExportFormat::Mp4, .isTransparent = true}));
        QCOMPARE(writeGlider(home.write("old.mp4", "old")).error().detail, "ffmpeg: Unknown encoder");
        QCOMPARE(home.read("old.mp4"), "old");
    }
};

CHROMALIFE_TEST(VideoTest, QApplication)
#include "VideoTest.moc"
