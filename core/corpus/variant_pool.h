#pragma once

#include "core/augment/settings.h"
#include "core/base/task.h"
#include "core/corpus/clip.h"

#include <future>
#include <map>

namespace flamlab {

class FeatureCache;
class Random;

/// A window that slides along an endless, seeded sequence of variants: transformed copies of a few seconds of a clip.
/// Worker threads make those just ahead of it. What it holds depends only on its position, never on their speed.
///
/// The sequence visits every segment of the clips once in each round. The setting for a segment's nth visit does not
/// depend on the seed or the other clips, so the runs of a study find each other's variants in the cache.
class VariantPool {
public:
    /// For each strategy, its settings. No list is empty.
    using Choices = std::vector<std::vector<AugmentSettings>>;

    VariantPool(const std::vector<Clip>& clips, Choices choices, std::uint64_t seed, FeatureCache& cache);
    ~VariantPool();

    /// How many different copies there are of each segment.
    [[nodiscard]] int copies() const;
    /// Moves the window to where this many frames have entered it. It never moves back.
    void advanceTo(double frames);
    /// A variant in the window, valid until it moves. Waits if that one is not made yet.
    const Clip& pick(Random& random, const Task& task) const;

private:
    struct Segment {
        const Clip* clip;
        FrameCount first;
        FrameCount frames;
    };

    void startVariant(qint64 number);
    [[nodiscard]] Clip makeVariant(const Segment& segment, qint64 round) const;

    std::vector<Segment> m_segments;
    double m_meanSegmentFrames = 0;
    Choices m_choices;
    std::uint64_t m_seed;
    FeatureCache& m_cache;
    qint64 m_round = -1;
    std::vector<std::size_t> m_order;
    qint64 m_windowFirst = 0;
    qint64 m_windowEnd = 0;
    std::stop_source m_stop;
    std::map<qint64, std::shared_future<Clip>> m_variants;
};

} // namespace flamlab
