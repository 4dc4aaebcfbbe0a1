#pragma once

#include "core/corpus/split.h"
#include "core/study/study.h"

namespace flamlab {

/// One comparison: every condition, on every fold, with every seed.
struct TableDesign {
    enum class Folds {
        /// Each of the databases is the test set in turn.
        Databases,
        /// Three disjoint random sets of 15 % of the performances.
        Random,
        /// Each third of the performances, in the order of their names.
        Thirds,
    };

    QString id;
    Folds folds = Folds::Databases;
    /// Names, as in Corpus::databases.
    QStringList databases;
    std::vector<Condition> conditions;
    /// The name of the condition that the others are tested against.
    QString baseline;
    /// Set in a study of unobserved instruments.
    std::optional<StudySettings::Context> context;

    [[nodiscard]] QStringList foldNames() const;
    /// Throws Error for a fold without a track to test on.
    [[nodiscard]] TrackChoice tracksOf(const Corpus& corpus, const QString& fold, std::uint64_t seed) const;
};

/// A study's grid, from its recipe and the names of its data folders alone.
struct StudyDesign {
    /// A recipe without a "study" section gives one condition. Throws Error for a bad section.
    StudyDesign(const Recipe& studyRecipe, const QStringList& databases, std::uint64_t firstSeed);

    /// Without its "study" section.
    Recipe recipe;
    std::vector<TableDesign> tables;
    /// Conditions change fastest, so that the first runs to finish can already be compared.
    std::vector<StudyRun> runs;

    [[nodiscard]] const TableDesign& tableOf(const StudyRun& run) const;
    [[nodiscard]] Recipe recipeOf(const StudyRun& run) const;
};

} // namespace flamlab
