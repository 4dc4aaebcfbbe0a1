#include "core/labels/label_files.h"
#include "tests/fuzz/fuzzer.h"

void flamlab::fuzzing::parse(const QByteArray& bytes) {
    const Onsets onsets = parseLabels(bytes, "take#KD.txt");
    require(std::ranges::is_sorted(onsets, {}, &Onset::seconds));
    for (const Onset& onset : onsets) {
        require(onset.seconds >= 0 && onset.seconds <= maximumLabelSeconds && !onset.drum.isEmpty());
    }
    std::vector<LabelFormat> formats = labelFormats();
    std::erase_if(formats, [](const LabelFormat& format) { return format.isChart; });
    const LabelWriteOptions options{.format = formats[bytes.size() % formats.size()].id};
    requireAccepted([&] { return parseLabels(formatLabels("out", onsets, options), "out").size() == onsets.size(); });
}
