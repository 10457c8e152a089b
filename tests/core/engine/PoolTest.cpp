#include "core/engine/hashlife/Pool.h"

#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace chromalife;

class PoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsItsItemsAsItGrowsAndShrinks() {
        using namespace hashlife;
        using Item = std::array<std::uint32_t, 9000>;
        for (const Paging paging : {Paging{}, Paging{true, true}}) {
            Pool<Item> pool;
            const auto fillTo = [&](std::uint32_t size) {
                while (pool.size() < size) {
                    pool.makeRoom(1, paging);
                    const std::uint32_t index = pool.append();
                    pool[index].front() = pool[index].back() = index + 1;
                }
            };
            fillTo(600);
            pool.truncate(333);
            fillTo(1000);
            QVERIFY(pool.bytes() > megabytes(32));
            for (std::uint32_t index = 0; index < pool.size(); ++index) {
                QCOMPARE(pool[index].front(), index + 1);
                QCOMPARE(pool[index].back(), index + 1);
            }
        }
    }
};

CHROMALIFE_TEST(PoolTest, QCoreApplication)
#include "PoolTest.moc"
