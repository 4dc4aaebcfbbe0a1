#include "models/augment/recipe_draft.h"

#include "core/base/error.h"
#include "models/session.h"
#include "models/settings.h"
#include "models/train/shared_recipe.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

namespace flamlab {

RecipeDraft::RecipeDraft(Session& session, QObject* parent)
    : QObject(parent), m_shared(session.shared<SharedRecipe>()) {
    try {
        if (m_shared.augmentation() == Augmentation{}) {
            const QByteArray json = settings::keptRangesJson.get().toUtf8();
            m_shared.setAugmentation(Augmentation::fromJson(QJsonDocument::fromJson(json).object()));
        }
    } catch (const Error& error) {
        session.report(Severity::Warning,
                       tr("The ranges that you kept last time could not be restored. %1").arg(error.message()));
    }
    connect(&m_shared, &SharedRecipe::augmentationChanged, this, [this] {
        settings::keptRangesJson.set(
            QString::fromUtf8(QJsonDocument(augmentation().toJson()).toJson(QJsonDocument::Compact)));
        emit changed();
    });
}

const Augmentation& RecipeDraft::augmentation() const {
    return m_shared.augmentation();
}

void RecipeDraft::replace(const Augmentation& augmentation) {
    if (augmentation != m_shared.augmentation()) {
        m_history.push_back(m_shared.augmentation());
        m_shared.setAugmentation(augmentation);
    }
}

void RecipeDraft::edit(const QString& drum, const std::function<void(AugmentRanges&)>& change) {
    Augmentation edited = augmentation();
    change(drum.isEmpty() ? edited.common : edited.ownRanges(drum));
    // As in the file, a drum's list that equals the common one follows it.
    for (auto& [name, ranges] : edited.drums) {
        for (const RangeList& list : rangeLists) {
            if (drum.isEmpty() && ranges.*list.values == augmentation().common.*list.values) {
                ranges.*list.values = edited.common.*list.values;
            }
        }
    }
    std::erase_if(edited.drums, [&](const auto& own) { return own.second == edited.common; });
    replace(edited);
}

void RecipeDraft::keep(const QString& drum, const AugmentSettings& settings) {
    edit(drum, [&](AugmentRanges& ranges) { ranges.keep(settings); });
}

void RecipeDraft::setValues(const QString& drum, const RangeList& list, const QString& text) {
    // A comma with a space after it separates numbers; one between digits is a decimal comma, if the locale has those.
    const bool hasDecimalComma = QLocale().decimalPoint() == ",";
    const QRegularExpression separator(hasDecimalComma ? R"([\s;]|,(?!\d))" : R"([\s;,])");
    edit(drum, [&](AugmentRanges& ranges) {
        (ranges.*list.values).clear();
        for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
            bool isNumber = false;
            const double value = QLocale::c().toDouble(QString(word).replace(',', '.'), &isNumber);
            if (!isNumber) {
                throw Error(tr("“%1” is not a number.").arg(word));
            }
            ranges.keep(list, value);
        }
    });
}

QString RecipeDraft::valuesText(const QString& drum, const RangeList& list) const {
    QStringList words;
    for (const double value : augmentation().rangesFor(drum).*list.values) {
        words << QString::number(value).replace('.', QLocale().decimalPoint());
    }
    return words.join(' ');
}

void RecipeDraft::clear(const QString& drum) {
    edit(drum, [&](AugmentRanges& ranges) { ranges = drum.isEmpty() ? AugmentRanges{} : augmentation().common; });
}

void RecipeDraft::undo() {
    if (canUndo()) {
        const Augmentation earlier = std::move(m_history.back());
        m_history.pop_back();
        m_shared.setAugmentation(earlier);
    }
}

void RecipeDraft::useForTraining() {
    m_shared.useForTraining();
}

} // namespace flamlab
