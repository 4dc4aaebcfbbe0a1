#include "core/review/oddness.h"

#include "core/eval/statistics.h"
#include "core/review/band_levels.h"
#include "core/review/similarity.h"

#include <map>

namespace flamlab {

std::vector<float> hitOddness(const Features& mcms, const Onsets& onsets, const Task& task) {
    // A hit is compared with this many on either side in time, which keeps a long recording linear.
    constexpr std::ptrdiff_t reach = 300;
    constexpr std::ptrdiff_t neighbours = 3;
    const BandLevels levels(mcms, task.slice(0, 0.4));
    std::map<QString, std::vector<std::size_t>> hitsOfDrum;
    std::vector<BandLevels::Print> prints;
    for (const Onset& onset : onsets) {
        hitsOfDrum[onset.drum].push_back(prints.size());
        prints.push_back(levels.print(nearestFrame(onset.seconds)));
    }

    std::vector<float> oddness(onsets.size());
    double done = 0;
    for (const auto& [drum, hits] : hitsOfDrum) {
        std::vector<double> distances;
        std::vector<double> others;
        for (std::ptrdiff_t hit = 0; hit < std::ssize(hits); ++hit) {
            task.report(0.4 + 0.6 * done++ / static_cast<double>(onsets.size()));
            others.clear();
            for (auto other = std::max<std::ptrdiff_t>(0, hit - reach); other < std::min(std::ssize(hits), hit + reach);
                 ++other) {
                if (other != hit) {
                    others.push_back(squaredDistance(prints[hits[hit]], prints[hits[other]]));
                }
            }
            const std::span nearest(others.begin(), std::min(neighbours, std::ssize(others)));
            std::ranges::nth_element(others, others.begin() + std::ssize(nearest));
            distances.push_back(std::sqrt(mean(nearest)));
        }
        // The hits of a drum machine are all but equal, and must not make a trifle look odd.
        constexpr double smallestUsualDistance = 0.5;
        const double usual = std::max(median(distances), smallestUsualDistance);
        for (std::size_t hit = 0; hit < hits.size(); ++hit) {
            oddness[hits[hit]] = static_cast<float>(distances[hit] / usual);
        }
    }
    return oddness;
}

} // namespace flamlab
