#include "core/labels/class_map.h"
#include "tests/fuzz/fuzzer.h"

#include <QJsonObject>

void flamlab::fuzzing::parse(const QByteArray& bytes) {
    const ClassMap classMap = parseClassMap(bytes, "map");
    require(classMap.drums().contains(classMap.drumFor("kick")));
    requireAccepted([&] { return ClassMap::fromJson(classMap.toJson(), "again").drums() == classMap.drums(); });
}
