#include "core/labels/beats_file.h"

namespace flamlab {

QByteArray formatBeats(const BeatGrid& grid) {
    QByteArray text;
    for (int beat = 0; beat < std::ssize(grid.seconds); ++beat) {
        text +=
            QByteArray::number(grid.seconds[beat], 'f', 6) + '\t' + QByteArray::number(grid.placeInBar(beat)) + '\n';
    }
    return text;
}

} // namespace flamlab
