#include "core/base/outputs.h"

#include "core/base/checked_file.h"
#include "core/base/error.h"
#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <array>
#include <memory>
#include <xxhash.h>

namespace flamlab {
namespace {

using namespace Qt::StringLiterals;

constexpr FormatTag receiptFormat{"flamlab-receipt", 2};
/// In the order of Content.
constexpr std::array contentNames{"labels"_L1, "predictions"_L1, "other"_L1};

/// Beside the file itself, wherever a link to it may be.
QString receiptPath(const QString& path) {
    const QFileInfo given(path);
    const QFileInfo file = given.isSymLink() ? QFileInfo(given.symLinkTarget()) : given;
    return receiptFolder(file.path()) + u'/' + file.fileName() + ".receipt";
}

QString hexOf(XXH128_hash_t hash) {
    return u"%1%2"_s.arg(hash.high64, 16, 16, QChar(u'0')).arg(hash.low64, 16, 16, QChar(u'0'));
}

void forEachBlockOf(const QString& path, const std::function<void(const QByteArray&)>& take) {
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray block = file.read(mebibyte / 4); !block.isEmpty(); block = file.read(mebibyte / 4)) {
            take(block);
        }
    }
    if (file.error() != QFile::NoError) {
        throw Error(path, file.errorString());
    }
}

/// XXH3 keeps up with the disk, where SHA-256 would take longer than writing the sound did.
QString digestOfFile(const QString& path) {
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), &XXH3_freeState);
    XXH3_128bits_reset(state.get());
    forEachBlockOf(path,
                   [&](const QByteArray& block) { XXH3_128bits_update(state.get(), block.data(), block.size()); });
    return hexOf(XXH3_128bits_digest(state.get()));
}

QJsonObject receiptEntry(const QString& digest, const Origin& origin, bool closedGaps = false) {
    QJsonObject entry{{"xxh128", digest}, {"holds", contentNames[std::to_underlying(origin.content)]}};
    if (!origin.recording.isEmpty()) {
        entry["recording"] = QFileInfo(origin.recording).absoluteFilePath();
    }
    if (closedGaps) {
        entry["closed_gaps"] = true;
    }
    return entry;
}

/// Only transcriptions had these.
Receipt firstVersionReceipt(const QJsonObject& stored, const QString& path) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachBlockOf(path, [&](const QByteArray& block) { hash.addData(block); });
    return {{Content::Predictions, stored["recording"].toString()},
            stored["sha256"].toArray().contains(QString::fromLatin1(hash.result().toHex())),
            true};
}

void writeReceipt(const QString& path, const QJsonArray& entries) {
    makeFolder(QFileInfo(receiptPath(path)).path());
    writeJsonFile(receiptPath(path), {{"written", entries}}, receiptFormat);
}

/// Messages should name the output, not its receipt, and a mistyped folder should not come into being.
void requireWritableFolder(const QString& path) {
    if (const QFileInfo folder(QFileInfo(path).path()); !folder.isDir() || !folder.isWritable()) {
        throw writeError(path, qt_error_string(folder.isDir() ? EACCES : ENOENT));
    }
}

std::pair<qint64, qint64> sizeAndTimeOf(const QFileInfo& file) {
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

} // namespace

QString receiptFolder(const QString& folder) {
    return QDir(folder).filePath(".flamlab");
}

std::optional<Receipt> receiptOf(const QString& path) {
    if (!QFileInfo(path).isFile() || !QFileInfo::exists(receiptPath(path))) {
        return {};
    }
    const QJsonObject stored = readJsonFile(receiptPath(path), receiptFormat);
    if (stored["version"] == 1) {
        return firstVersionReceipt(stored, path);
    }
    const QString digest = digestOfFile(path);
    std::optional<Receipt> newest;
    for (const auto& written : stored["written"].toArray()) {
        const QJsonValue entry = written;
        const auto name = std::ranges::find(contentNames, entry["holds"].toString());
        const auto content = name == contentNames.end() ? Content::Other : Content(name - contentNames.begin());
        Receipt receipt{
            {content, entry["recording"].toString()}, entry["xxh128"] == digest, entry["closed_gaps"].toBool()};
        if (receipt.isUnchanged) {
            return receipt;
        }
        newest = newest.value_or(receipt);
    }
    return newest;
}

Outputs& Outputs::protect(const QStringList& inputPaths) {
    for (const QString& path : inputPaths) {
        if (const QFileInfo file(path); file.exists()) {
            m_inputs.insert(sizeAndTimeOf(file), path);
        }
    }
    return *this;
}

Outputs& Outputs::allowReplacingAny(bool allowed) {
    m_anyAgreed = allowed;
    return *this;
}

Outputs& Outputs::allowReplacing(const QString& path) {
    m_agreedPaths.append(path);
    return *this;
}

void Outputs::require(const QString& path, Content content) const {
    const QFileInfo file(path);
    if (!file.exists()) {
        return;
    }
    for (const QString& input : m_inputs.values(sizeAndTimeOf(file))) {
        requireDifferentFiles(input, path);
    }
    if (!file.isFile()) {
        throw Error(path, Text::tr("this is a folder or a device, not a file; choose another name"));
    }
    if (isAgreed(path)) {
        return;
    }
    const std::optional<Receipt> receipt = receiptOf(path);
    const QString remedy = Text::tr("Write elsewhere, or give --replace on the command line.");
    if (!receipt || !receipt->isUnchanged) {
        throw Error(path, Text::tr("it was not written by Flamlab, or has been edited since, so it is not replaced") +
                              ". " + remedy);
    }
    if (receipt->origin.content == Content::Labels && content == Content::Predictions) {
        throw Error(path, Text::tr("it holds labels, which predictions do not replace") + ". " + remedy);
    }
}

void Outputs::write(const QString& path, const QByteArray& bytes, const Origin& origin) const {
    require(path, origin.content);
    requireWritableFolder(path);
    QJsonArray entries{receiptEntry(hexOf(XXH3_128bits(bytes.data(), bytes.size())), origin)};
    try {
        // The new receipt vouches for the old file too, which stays if the writing fails.
        if (const std::optional<Receipt> old = receiptOf(path); old && old->isUnchanged) {
            entries.append(receiptEntry(digestOfFile(path), old->origin, old->closedGaps));
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): with --replace, a damaged receipt goes with its file.
    }
    writeReceipt(path, entries);
    writeFile(path, bytes);
}

void Outputs::write(const QString& path, const std::function<void()>& produce, const Origin& origin) const {
    require(path);
    produce();
    writeReceipt(path, {receiptEntry(digestOfFile(path), origin)});
}

} // namespace flamlab
