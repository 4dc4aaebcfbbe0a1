#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/task.h"
#include "tests/support/testing.h"

#include <QJsonObject>
#include <atomic>

using namespace flamlab;
using namespace flamlab::testing;

class TestBase : public QObject {
    Q_OBJECT

private slots:
    void formatsRefuseWhatTheyDoNotKnow() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        writeJsonFile(path, {{"answer", 42}}, {"test", 2});
        QCOMPARE(readJsonFile(path, {"test", 3}).value("answer").toInt(), 42);
        VERIFY_CONTAINS(errorOf([&] { readJsonFile(path, {"test", 1}); }), "version 2 is newer");
        VERIFY_CONTAINS(errorOf([&] { readJsonFile(path, {"other", 2}); }), "\"other\"");
        VERIFY_CONTAINS(errorOf([&] { readFile(path, 10); }), "larger than the limit");
        VERIFY_CONTAINS(errorOf([&] { parseJsonObject("{\n\"a\": 1,\n\"b\" 2}", path); }), "line 3");
    }

    void anInputIsKnownUnderAnotherName() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("in"), "x");
        VERIFY_CONTAINS(errorOf([&] { requireDifferentFiles(folder.filePath("in"), folder.filePath("./in")); }),
                        "never overwritten");
        QCOMPARE(errorOf([&] { requireDifferentFiles(folder.filePath("in"), folder.filePath("out")); }), QString());
    }

    void parallelLoopsVisitEachIndexOnceAndPassErrorsOn() {
        std::vector<std::atomic<int>> visits(400);
        parallelFor(
            20, [&](std::size_t row) { parallelFor(20, [&](std::size_t column) { ++visits[20 * row + column]; }); });
        QVERIFY(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
        const auto failAtSeven = [](std::size_t index) {
            if (index == 7) {
                throw Error("seven");
            }
        };
        QCOMPARE(errorOf([&] { parallelFor(100, failAtSeven); }), "seven");
    }

    void tasksNestAndStop() {
        std::stop_source source;
        double reported = 0;
        const Task task{source.get_token(), [&](double fraction) { reported = fraction; }};
        task.slice(0.5, 1).slice(0, 0.5).report(0.5);
        QCOMPARE(reported, 0.625);
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, task.silent().report(1));
    }

    void drawsAreSeededAndHaveTheirMoments() {
        QCOMPARE(Random(1, 2).bits(), Random(1, 2).bits());
        QVERIFY(Random(1, 2).bits() != Random(2, 1).bits());
        Random random(1);
        double sum = 0;
        double squares = 0;
        for (int draw = 0; draw < 10000; ++draw) {
            const double value = random.normal(3, 2);
            sum += value;
            squares += (value - 3) * (value - 3);
        }
        VERIFY_NEAR(sum / 10000, 3, 0.08);
        VERIFY_NEAR(squares / 10000, 4, 0.25);
    }
};

QTEST_GUILESS_MAIN(TestBase)
#include "test_base.moc"
