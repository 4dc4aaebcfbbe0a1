#pragma once

#include <QIODevice>
#include <memory>
#include <sndfile.h>

namespace flamlab {

using SndfileStream = std::unique_ptr<SNDFILE, decltype(&sf_close)>;

/// Opens libsndfile on a Qt device, which must outlive it; Qt handles any file name on any system. Null on failure.
inline SndfileStream openSndfileStream(QIODevice& device, int mode, SF_INFO& info) {
    static constexpr auto of = [](void* data) { return static_cast<QIODevice*>(data); };
    SF_VIRTUAL_IO io{
        .get_filelen = [](void* data) -> sf_count_t { return of(data)->size(); },
        .seek = [](sf_count_t offset, int whence, void* data) -> sf_count_t {
            const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? of(data)->pos() : of(data)->size();
            return origin + offset >= 0 && of(data)->seek(origin + offset) ? of(data)->pos() : -1;
        },
        .read = [](void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(0, of(data)->read(static_cast<char*>(bytes), count));
        },
        .write = [](const void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(0, of(data)->write(static_cast<const char*>(bytes), count));
        },
        .tell = [](void* data) -> sf_count_t { return of(data)->pos(); },
    };
    return {sf_open_virtual(&io, mode, &info, &device), &sf_close};
}

} // namespace flamlab
