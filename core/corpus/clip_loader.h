#pragma once

#include "core/corpus/clip.h"
#include "core/corpus/split.h"

namespace flamlab {

/// Turns parts of tracks into clips. It keeps them in memory up to a limit, and the rest in a mapped temporary file,
/// which the system pages in and out, so a corpus may be larger than memory. Safe from several threads.
class ClipLoader {
public:
    enum class Sound { Drop, Keep };

    ClipLoader(const Corpus& corpus, FeatureKind kind, qint64 memoryBytes, const QString& spillFolder);

    /// Decodes the track once, in bounded memory. Long spans are cut into clips of five minutes. Throws Error.
    [[nodiscard]] std::vector<Clip> load(const Part& part, Sound sound, const Task& task = {}) const;

private:
    class Store;

    /// From the files that lie beside the recording, if there are any.
    void addBeatsAndStems(const QString& audioPath, std::span<Clip> clips) const;

    const Corpus& m_corpus;
    FeatureKind m_kind;
    std::shared_ptr<Store> m_store;
};

} // namespace flamlab
