#include "core/train/recipe.h"

#include "core/base/files.h"
#include "tests/fuzz/fuzzer.h"

void flamlab::fuzzing::parse(const QByteArray& bytes) {
    const Recipe recipe = Recipe::fromJson(parseJsonObject(bytes, "recipe"), "recipe");
    requireAccepted([&] { return Recipe::fromJson(recipe.toJson(), "again") == recipe; });
}
