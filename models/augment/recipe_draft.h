#pragma once

#include "core/augment/ranges.h"

#include <QObject>

namespace flamlab {

class Session;
class SharedRecipe;

/// Edits the ranges that Augment shares with Train. Each change can be undone, and is remembered for the next run.
/// An empty drum name stands for the common ranges.
class RecipeDraft : public QObject {
    Q_OBJECT

public:
    explicit RecipeDraft(Session& session, QObject* parent = nullptr);

    [[nodiscard]] const Augmentation& augmentation() const;
    void replace(const Augmentation& augmentation);
    void keep(const QString& drum, const AugmentSettings& settings);
    /// Sets one list from numbers as a person types them. Throws Error for anything else, or a value out of range.
    void setValues(const QString& drum, const RangeList& list, const QString& text);
    /// The inverse, in the locale's numbers.
    [[nodiscard]] QString valuesText(const QString& drum, const RangeList& list) const;
    /// A drum returns to the common ranges; the common ranges become empty.
    void clear(const QString& drum);

    [[nodiscard]] bool canUndo() const { return !m_history.empty(); }
    void undo();

    void useForTraining();

signals:
    void changed();

private:
    void edit(const QString& drum, const std::function<void(AugmentRanges&)>& change);

    SharedRecipe& m_shared;
    std::vector<Augmentation> m_history;
};

} // namespace flamlab
