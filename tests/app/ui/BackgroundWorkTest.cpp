#include "app/ui/jobs/BackgroundWork.h"
#include "app/ui/jobs/Abandon.h"
#include "app/ui/jobs/Progress.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QPointer>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace chromalife;

class BackgroundWorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workThatIsOvertakenDeliversNothing() {
        BackgroundWork work;
        QSemaphore finished;
        QList<int> delivered;
        work.startInStages([&](const Job& /*job*/, const BackgroundWork::Deliver& deliver) {
            deliver([&] { delivered.push_back(1); });
            finished.release();
        });
        finished.acquire();
        work.start([](const Job& /*job*/) { return 2; }, [&](int value) { delivered.push_back(value); });
        QTRY_VERIFY(!work.isBusy());
        QCOMPARE(delivered, QList{2});
    }

    void workThatIsAskedToStopStillDelivers() {
        BackgroundWork work;
        QSemaphore asked;
        bool sawStop = false;
        const auto waitAndLook = [&](const Job& job) {
            asked.acquire();
            return job.isCanceled();
        };
        work.start(waitAndLook, [&](bool isCanceled) { sawStop = isCanceled; });
        work.requestStop();
        asked.release();
        work.waitUntilDone();
        QVERIFY(sawStop);
    }

    void abandonedWorkIsNotWaitedForAndDeliversNothing() {
        auto work = std::make_unique<BackgroundWork>();
        const QPointer watched{work.get()};
        QSemaphore begun;
        QSemaphore mayEnd;
        const auto wait = [&](const Job& /*job*/) {
            begun.release();
            return mayEnd.tryAcquire(1, 5000);
        };
        work->start(wait, [](bool /*wasLetGo*/) { QFAIL("nobody is left to take it"); });
        begun.acquire();
        abandon(std::move(work));
        QTest::qWait(5);
        QVERIFY(watched);
        mayEnd.release();
        QTRY_VERIFY(!watched);
    }

    void thePartsOfAJobShareItsProgress() {
        BackgroundWork work;
        const QSignalSpy progress{&work, &BackgroundWork::progressed};
        work.startInStages([](const Job& job, const BackgroundWork::Deliver& /*deliver*/) {
            job.part(0.5, 1).part(0, 0.5).report(1);
        });
        work.waitUntilDone();
        QCOMPARE(progress.value(0), QVariantList{75});
    }

    void aLackOfMemoryIsReported() {
        const auto exhaust = [](const Job& /*job*/) -> Result<int> { throw std::bad_alloc{}; };
        BackgroundWork work;
        const QSignalSpy reports{&work, &BackgroundWork::ranOutOfMemory};
        work.start(exhaust, [](const Result<int>& /*result*/) { QFAIL("there is no result"); });
        work.waitUntilDone();
        QCOMPARE(reports.size(), 1);
        QVERIFY(runWithProgress(nullptr, "Working", exhaust).error().kind == ErrorKind::OutOfMemory);
    }
};

CHROMALIFE_TEST(BackgroundWorkTest, QApplication)
#include "BackgroundWorkTest.moc"
