#include "widgets/train/recipe_form.h"

#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace flamlab {
namespace {

/// Shows as many decimals as its value has.
class NumberBox : public QDoubleSpinBox {
protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool stray = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (stray) {
            event->ignore();
        }
        return stray;
    }
};

} // namespace

void ignoreStrayWheel(QWidget& field) {
    if (field.focusPolicy() == Qt::WheelFocus) {
        field.setFocusPolicy(Qt::StrongFocus);
        field.installEventFilter(new WheelGuard(&field));
    }
}

void addFieldRow(QFormLayout& form, const QString& title, QWidget* field, const QString& help) {
    QLabel* label = makeLabel(title);
    label->setWordWrap(true);
    label->setFixedWidth(112);
    label->setBuddy(field);
    if (!help.isEmpty()) {
        label->setToolTip(plainToolTip(help));
        field->setToolTip(label->toolTip());
    }
    field->setAccessibleName(title);
    field->setAccessibleDescription(help);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ignoreStrayWheel(*field);
    form.addRow(label, field);
}

RecipeForm::RecipeForm(QStringList leftOut, QWidget* parent)
    : QWidget(parent), m_leftOut(std::move(leftOut)), m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void RecipeForm::setRecipe(const Recipe& recipe) {
    if (const std::pair shape(recipe.method(), recipe.isStudy()); std::exchange(m_shape, shape) != shape) {
        build(recipe);
    }
    const QSignalBlocker quiet(this);
    for (const auto& [key, show] : m_fields) {
        show(recipe.value(key));
    }
}

void RecipeForm::build(const Recipe& recipe) {
    const QSignalBlocker quiet(this); // A field reports its text as it loses the focus.
    m_fields.clear();
    while (m_form->rowCount() > 0) {
        m_form->removeRow(0);
    }
    addSection(tr("Study"), recipe.isStudy() ? studySettings() : std::vector<RecipeSetting>());
    const std::array sections{std::pair("settings", tr("Network")), std::pair("transformations", tr("Transformations")),
                              std::pair("validation", tr("Validation")), std::pair("", tr("Other"))};
    for (const auto& section : sections) {
        std::vector<RecipeSetting> settings = recipeSettings(recipe.method());
        std::erase_if(settings, [&](const RecipeSetting& setting) {
            return setting.key.left(std::max<qsizetype>(0, setting.key.indexOf('.'))) != section.first ||
                   m_leftOut.contains(setting.key);
        });
        addSection(section.second, settings);
    }
}

void RecipeForm::addSection(const QString& title, const std::vector<RecipeSetting>& settings) {
    if (settings.empty()) {
        return;
    }
    QLabel* heading = makeLabel(title, TextRole::Section);
    heading->setContentsMargins(0, 12, 0, 0);
    m_form->addRow(heading);
    for (const RecipeSetting& setting : settings) {
        const auto [field, show] = makeField(setting);
        field->setObjectName(setting.key);
        addFieldRow(*m_form, setting.label, field, setting.help);
        m_fields.emplace_back(setting.key, show);
    }
}

std::pair<QWidget*, RecipeForm::Show> RecipeForm::makeNumberField(const RecipeSetting& setting) {
    auto* box = new NumberBox;
    box->setDecimals(setting.whole ? 0 : 8);
    box->setRange(setting.minimum, setting.maximum);
    const double usual = setting.defaultValue.toDouble();
    box->setSingleStep(setting.whole ? 1 : usual > 0 ? std::pow(10, std::floor(std::log10(usual / 2))) : 0.05);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, key = setting.key](double value) { emit edited(key, value); });
    return {box, [box](const QJsonValue& value) { box->setValue(value.toDouble()); }};
}

std::pair<QWidget*, RecipeForm::Show> RecipeForm::makeChecklist(const RecipeSetting& setting) {
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(2);
    const auto report = [this, list, key = setting.key] {
        QJsonArray chosen;
        for (const QCheckBox* box : list->findChildren<QCheckBox*>()) {
            if (box->isChecked()) {
                chosen.append(box->text());
            }
        }
        emit edited(key, chosen);
    };
    for (const QString& choice : setting.choices) {
        auto* box = new QCheckBox(choice);
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, report);
    }
    return {list, [list](const QJsonValue& value) {
                for (QCheckBox* box : list->findChildren<QCheckBox*>()) {
                    box->setChecked(value.toArray().contains(box->text()));
                }
            }};
}

std::pair<QWidget*, RecipeForm::Show> RecipeForm::makeField(const RecipeSetting& setting) {
    const QString key = setting.key;
    const bool isList = setting.defaultValue.isArray();
    if (setting.defaultValue.isDouble()) {
        return makeNumberField(setting);
    }
    if (setting.defaultValue.isBool()) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [this, key](bool on) { emit edited(key, on); });
        return {box, [box](const QJsonValue& value) { box->setChecked(value.toBool()); }};
    }
    if (!setting.choices.isEmpty() && isList) {
        return makeChecklist(setting);
    }
    if (!setting.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(setting.choices);
        connect(box, &QComboBox::textActivated, this, [this, key](const QString& text) { emit edited(key, text); });
        return {box, [box](const QJsonValue& value) { box->setCurrentText(value.toString()); }};
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, key, line, isList] {
        const QStringList items = line->text().trimmed().split(QRegularExpression(R"(\s*[,;]\s*)"), Qt::SkipEmptyParts);
        emit edited(key, isList ? QJsonValue(QJsonArray::fromStringList(items)) : QJsonValue(line->text()));
    });
    return {line, [line](const QJsonValue& value) {
                if (const QString text = value.toVariant().toStringList().join(", "); text != line->text()) {
                    line->setText(text);
                    line->setCursorPosition(0);
                }
            }};
}

} // namespace flamlab
