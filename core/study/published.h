#pragma once

#include "core/study/report.h"

namespace flamlab {

/// Table II of Jacques & Roebel, by the conditions of augmentation-study, for KD, SD and HH.
std::optional<PublishedScore> publishedScore(const QString& condition, const QString& drum);

} // namespace flamlab
