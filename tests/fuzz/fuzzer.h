#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <cstdint>
#include <cstdlib>

namespace flamlab::fuzzing {

/// Defined by each target. It may refuse the input with an Error; any other exception is a finding.
void parse(const QByteArray& bytes);

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// For what must succeed once the input has been accepted: here even an Error is a finding.
template <typename Check>
void requireAccepted(Check check) {
    try {
        require(check());
    } catch (const Error& error) {
        qFatal("%s", error.what());
    }
}

} // namespace flamlab::fuzzing

// libFuzzer's entry points. Each target is one source file, so they are defined once in each program.

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        flamlab::fuzzing::parse(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
        return 0;
    } catch (const flamlab::Error&) {
        return 0;
    }
}
