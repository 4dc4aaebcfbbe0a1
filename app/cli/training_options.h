#pragma once

#include "app/cli/console.h"
#include "app/cli/label_options.h"
#include "core/train/train.h"

namespace flamlab::cli {

/// What `train` and `experiment` both take.
class TrainingOptions {
public:
    std::vector<Parameter> parameters();
    /// Throws Error.
    [[nodiscard]] TrainingRequest request() const;

private:
    TrainingRequest m_request;
    QString m_recipe;
    QStringList m_changes;
    qint64 m_seed = 0;
    ClassMapOption m_classMap;
};

/// Prints notices, and shows the loss and the validation scores beside the bar, which must outlive it.
TrainingObserver consoleObserver(ProgressBar& bar);

} // namespace flamlab::cli
