#include "core/corpus/stem_shares.h"

#include "core/base/error.h"
#include "core/base/files.h"

namespace flamlab {
namespace {

constexpr QByteArrayView sharesHeader = "flamlab-shares 1\n";

} // namespace

QByteArray formatStemShares(const StemShares& shares) {
    return sharesHeader.toByteArray().append(QByteArrayView(shares));
}

StemShares readStemShares(const QString& path) {
    const QByteArray bytes = readFile(path, 64 * mebibyte);
    if (!bytes.startsWith(sharesHeader) || (bytes.size() - sharesHeader.size()) % sharesPerFrame != 0) {
        throw Error(path, Text::tr("it is damaged, or comes from a newer version of Flamlab"));
    }
    return {bytes.begin() + sharesHeader.size(), bytes.end()};
}

} // namespace flamlab
