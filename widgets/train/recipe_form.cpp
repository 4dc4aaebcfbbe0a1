#include "widgets/train/recipe_form.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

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

RecipeForm::RecipeForm(QStringList leftOut, QWidget* parent) : QWidget(parent), m_leftOut(std::move(leftOut)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void RecipeForm::setRecipe(const Recipe& recipe, bool locksOwnAugmentation) {
    std::vector<Setting> settings = recipe.settings();
    std::erase_if(settings, [this](const Setting& setting) { return m_leftOut.contains(setting.key); });
    const QSignalBlocker quiet(this); // A field reports its text as it loses the focus.
    if (const std::pair shape(recipe.method, recipe.study.has_value()); std::exchange(m_shape, shape) != shape) {
        build(settings);
    }
    for (const auto [field, setting] : std::views::zip(m_fields, settings)) {
        field.show(setting.value);
        field.widget->setEnabled(!locksOwnAugmentation || setting.offValue.isNull());
    }
}

void RecipeForm::build(const std::vector<Setting>& settings) {
    m_fields.clear();
    delete m_groups;
    m_groups = new QWidget;
    auto* column = new QVBoxLayout(m_groups);
    column->setContentsMargins({});
    column->setSpacing(2);
    layout()->addWidget(m_groups);
    for (const auto group : settings | std::views::chunk_by([](const Setting& one, const Setting& next) {
                                return one.group == next.group;
                            })) {
        QFormLayout* form = addGroup(group.front().group);
        for (const Setting& setting : group) {
            QWidget* field = m_fields.emplace_back(makeField(setting)).widget;
            field->setObjectName(setting.key);
            addFieldRow(*form, setting.label, field, setting.help);
        }
    }
}

QFormLayout* RecipeForm::addGroup(const QString& title) {
    auto* heading = new QToolButton;
    heading->setText(title);
    heading->setFont(themeFont(TextRole::Section));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setAutoRaise(true);
    heading->setFocusPolicy(Qt::TabFocus);
    auto* body = new QWidget;
    auto* form = new QFormLayout(body);
    form->setContentsMargins(0, 2, 0, 10);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_groups->layout()->addWidget(heading);
    m_groups->layout()->addWidget(body);
    const auto setOpen = [this, heading, body, title](bool open) {
        open ? void(m_openGroups.insert(title)) : void(m_openGroups.remove(title));
        heading->setIcon(icon(open ? Icon::Down : Icon::Next));
        heading->setAccessibleDescription(open ? tr("Hides these settings") : tr("Shows these settings"));
        body->setVisible(open);
    };
    setOpen(m_openGroups.contains(title));
    connect(heading, &QToolButton::clicked, body, [setOpen, body] { setOpen(body->isHidden()); });
    return form;
}

RecipeForm::Field RecipeForm::makeNumberField(const Setting& setting) {
    auto* box = new NumberBox;
    box->setDecimals(setting.whole ? 0 : 8);
    box->setRange(setting.range.minimum, setting.range.maximum);
    if (setting.range.unit != SettingUnit::None) {
        box->setSuffix(' ' + unitName(setting.range.unit));
    }
    const double usual = setting.defaultValue.toDouble();
    box->setSingleStep(setting.whole ? 1 : usual > 0 ? std::pow(10, std::floor(std::log10(usual / 2))) : 0.05);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, key = setting.key](double value) { emit edited(key, value); });
    return {box, [box](const QJsonValue& value) { box->setValue(value.toDouble()); }};
}

RecipeForm::Field RecipeForm::makeChecklist(const Setting& setting) {
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(2);
    const auto report = [this, list, setting] {
        QStringList chosen;
        for (const QCheckBox* box : list->findChildren<QCheckBox*>()) {
            if (box->isChecked()) {
                chosen << box->objectName();
            }
        }
        emit edited(setting.key,
                    setting.spellsChoices ? QJsonValue(chosen.join("")) : QJsonArray::fromStringList(chosen));
    };
    for (const auto [choice, title] : std::views::zip(setting.choices, setting.choiceTitles)) {
        auto* box = new QCheckBox(title);
        box->setObjectName(choice);
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, report);
    }
    return {list, [list](const QJsonValue& value) {
                for (QCheckBox* box : list->findChildren<QCheckBox*>()) {
                    box->setChecked(value.toArray().contains(box->objectName()) ||
                                    value.toString().contains(box->objectName(), Qt::CaseInsensitive));
                }
            }};
}

RecipeForm::Field RecipeForm::makeField(const Setting& setting) {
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
    if (!setting.choices.isEmpty() && (isList || setting.spellsChoices)) {
        return makeChecklist(setting);
    }
    if (!setting.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->addItems(setting.choiceTitles);
        const QStringList& names = setting.choices;
        connect(box, &QComboBox::activated, this, [this, key, names](int row) { emit edited(key, names[row]); });
        return {box,
                [box, names](const QJsonValue& value) { box->setCurrentIndex(int(names.indexOf(value.toString()))); }};
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::editingFinished, this, [this, setting, line, isList] {
        emit edited(setting.key, isList ? setting.valueOfText(line->text()) : line->text());
    });
    return {line, [line](const QJsonValue& value) {
                if (const QString text = value.toVariant().toStringList().join(", "); text != line->text()) {
                    line->setText(text);
                    line->setCursorPosition(0);
                }
            }};
}

} // namespace flamlab
