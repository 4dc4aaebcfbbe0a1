#include "core/learn/network.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryFile>
#include <QtEndian>

void flamlab::fuzzing::parse(const QByteArray& bytes) {
    // An input that starts with JSON gets the right length in front, or few changes to it would reach the parser.
    QByteArray framed = bytes;
    if (bytes.startsWith('{')) {
        const auto length = qToLittleEndian<qint64>(bytes.indexOf('\n') + 1);
        framed.prepend(reinterpret_cast<const char*>(&length), sizeof length);
    }
    QTemporaryFile file;
    require(file.open() && file.write(framed) == framed.size() && file.flush());
    const Network network = Network::load(file.fileName());
    require(network.info().thresholds.size() == static_cast<std::size_t>(network.info().drums.size()));
}
