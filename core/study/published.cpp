#include "core/study/published.h"

#include "core/labels/class_map.h"

#include <array>

namespace flamlab {

std::optional<PublishedScore> publishedScore(const QString& condition, const QString& drum) {
    // Recall, precision and F in per cent, for each drum.
    static const std::map<QString, std::array<double, 9>> table{
        {"original", {87.4, 73.8, 80.2, 67.5, 54.0, 59.0, 78.6, 64.3, 69.8}},
        {"dropout-0.25", {88.2, 74.2, 80.6, 66.5, 54.3, 58.9, 78.6, 64.0, 69.6}},
        {"dropout-0.5", {88.2, 74.4, 80.5, 65.7, 53.8, 58.3, 77.4, 64.8, 69.5}},
        {"dropout-0.75", {88.4, 73.9, 80.2, 67.3, 53.3, 58.7, 78.6, 64.5, 69.8}},
        {"gaussian-0.05", {87.8, 73.7, 79.9, 67.3, 54.1, 59.2, 79.8, 63.8, 70.0}},
        {"gaussian-0.1", {87.8, 74.3, 80.3, 67.0, 52.8, 58.3, 79.9, 63.5, 70.0}},
        {"gaussian-0.2", {88.1, 73.8, 80.1, 67.2, 52.7, 58.2, 79.8, 64.1, 70.2}},
        {"remix-noise", {90.2, 73.5, 81.6, 65.8, 55.6, 59.8, 78.4, 64.3, 69.7}},
        {"remix-attacks", {90.2, 75.0, 81.7, 67.0, 53.7, 59.0, 78.7, 63.9, 69.5}},
        {"transpose", {91.2, 70.0, 80.7, 69.4, 53.5, 59.5, 80.4, 61.1, 68.4}},
        {"transpose-uncompensated", {90.0, 75.7, 82.1, 68.3, 53.6, 59.4, 80.4, 61.7, 68.8}},
        {"all", {90.6, 74.0, 81.2, 67.7, 54.3, 59.6, 79.6, 62.3, 68.9}},
    };
    const auto row = table.find(condition);
    const qsizetype column = 3 * paperDrums().indexOf(drum);
    if (row == table.end() || column < 0) {
        return {};
    }
    return PublishedScore{row->second[column] / 100, row->second[column + 1] / 100, row->second[column + 2] / 100};
}

} // namespace flamlab
