#pragma once

#include "core/augment/ranges.h"

#include <QObject>

namespace flamlab {

class Session;

/// The ranges chosen by ear, on their way from Augment to Train. Get it from Session::shared.
class SharedRecipe : public QObject {
    Q_OBJECT

public:
    explicit SharedRecipe(Session& /*session*/) {}

    [[nodiscard]] const Augmentation& augmentation() const { return m_augmentation; }
    void setAugmentation(const Augmentation& augmentation) {
        if (augmentation != m_augmentation) {
            m_augmentation = augmentation;
            emit augmentationChanged();
        }
    }

    /// Asks Train to use these ranges. The request waits until takeRequest() is called.
    void useForTraining() {
        m_requested = true;
        emit trainingRequested();
    }
    [[nodiscard]] bool takeRequest() { return std::exchange(m_requested, false); }

signals:
    void augmentationChanged();
    void trainingRequested();

private:
    Augmentation m_augmentation;
    bool m_requested = false;
};

} // namespace flamlab
