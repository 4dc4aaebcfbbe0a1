#include "core/audio/ogg_pages.h"

#include <QIODevice>
#include <QScopeGuard>
#include <map>
#include <ogg/ogg.h>

namespace flamlab {
namespace {

/// More than any page holds.
constexpr int oggChunkBytes = 1 << 16;

/// Calls `visit(page, bytes)` for each page whose checksum is right.
template <typename Visitor>
void forEachOggPage(QIODevice& file, const Visitor& visit) {
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    const QScopeGuard release([&] { ogg_sync_clear(&sync); });
    ogg_page page;
    for (qint64 position = 0;;) {
        const long bytes = ogg_sync_pageseek(&sync, &page); // Negative for bytes that are no page.
        if (bytes > 0) {
            visit(page, ByteRange{position, position + bytes});
        } else if (bytes == 0) {
            const qint64 count = file.read(ogg_sync_buffer(&sync, oggChunkBytes), oggChunkBytes);
            if (count <= 0) {
                return;
            }
            ogg_sync_wrote(&sync, count);
        }
        position += std::abs(bytes);
    }
}

} // namespace

DecodingHints surveyOggPages(QIODevice& file) {
    struct Stream {
        long lastPage = 0;
        bool hasSound = false;
    };
    std::map<int, Stream> streams;
    DecodingHints hints;
    qint64 end = 0;
    bool lastOpened = false;
    bool lastClosed = true;
    forEachOggPage(file, [&](const ogg_page& page, ByteRange bytes) {
        const bool opens = ogg_page_bos(&page) != 0;
        // A link that has lost its first page is still one, if only to be reported.
        if (opens ? !lastOpened : !streams.contains(ogg_page_serialno(&page))) {
            hints.links.push_back({bytes.begin, bytes.begin});
            streams.clear();
        }
        const auto [entry, isNew] = streams.try_emplace(ogg_page_serialno(&page));
        Stream& stream = entry->second;
        // A recorded broadcast goes from its headers straight to some later page, but has nothing in between.
        if (!isNew && ogg_page_pageno(&page) != stream.lastPage + 1 && (stream.hasSound || bytes.begin > end)) {
            hints.isDamaged = true;
            hints.startsAtZero |= !stream.hasSound && hints.links.size() == 1;
        }
        stream = {ogg_page_pageno(&page), stream.hasSound || ogg_page_granulepos(&page) > 0};
        if (stream.hasSound) {
            hints.links.back().end = bytes.end;
        }
        end = bytes.end;
        lastOpened = opens;
        lastClosed = ogg_page_eos(&page) != 0;
    });
    if (!lastClosed && file.size() - end > oggChunkBytes) {
        hints.links.push_back({end, file.size()});
    } else if (!lastClosed) {
        hints.cutShare = static_cast<double>(file.size() - end) / static_cast<double>(end);
    }
    std::erase_if(hints.links, [](ByteRange link) { return link.begin == link.end; });
    if (hints.links.size() == 1 && hints.links.front().begin == 0) {
        hints.links.clear();
    }
    return hints;
}

} // namespace flamlab
