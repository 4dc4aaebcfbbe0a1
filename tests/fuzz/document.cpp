#include "core/labels/annotation.h"
#include "tests/fuzz/fuzzer.h"

void flamlab::fuzzing::parse(const QByteArray& bytes) {
    const Annotation annotation = parseAnnotation(bytes, "take.flam.json");
    requireAccepted([&] {
        return parseAnnotation(formatAnnotation(annotation), "again").labels().size() == annotation.labels().size();
    });
}
