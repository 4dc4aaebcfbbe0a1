#include "app/window/dialogs.h"
#include "app/window/preferences.h"
#include "core/base/language.h"
#include "models/transport.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace flamlab {
namespace {

class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(flamlab::SettingsDialog)

public:
    SettingsDialog(Transport& transport, QWidget* parent) : QDialog(parent), m_transport(transport) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Settings"));
        setMinimumWidth(440);
        m_theme->setObjectName("theme");
        m_theme->addItems({tr("Dark"), tr("Light")});
        m_theme->setCurrentIndex(static_cast<int>(m_preferences.themeMode));

        m_language->addItem(tr("As the system"), QString());
        for (const QString& code : installedLanguages()) {
            m_language->addItem(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
        }
        m_language->setCurrentIndex(std::max(0, m_language->findData(m_preferences.language)));

        m_device->setObjectName("device");
        showDevices({}, {});
        connect(&transport, &Transport::devicesListed, this, &SettingsDialog::showDevices);
        transport.listDevices();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QLabel* hint = makeLabel(tr("The language changes at the next start. Translations were made by machine."),
                                 TextRole::Muted);
        hint->setWordWrap(true);
        auto* form = new QFormLayout(this);
        form->setContentsMargins(20, 20, 20, 16);
        form->setSpacing(12);
        form->addRow(tr("&Theme"), m_theme);
        form->addRow(tr("&Sound device"), m_device);
        form->addRow(tr("&Language"), m_language);
        form->addRow(QString(), hint);
        form->addRow(buttons);
        for (const QComboBox* box : {m_theme, m_language, m_device}) {
            connect(box, &QComboBox::activated, this, &SettingsDialog::apply);
        }
    }

private:
    void showDevices(const QStringList& ids, const QStringList& names) {
        m_device->clear();
        m_device->addItem(tr("The system's default"), QString());
        for (qsizetype index = 0; index < ids.size(); ++index) {
            m_device->addItem(names[index], ids[index]);
        }
        if (const QString& chosen = m_preferences.soundDeviceId; m_device->findData(chosen) < 0 && !chosen.isEmpty()) {
            m_device->addItem(tr("%1 (not connected)").arg(chosen), chosen);
        }
        m_device->setCurrentIndex(std::max(0, m_device->findData(m_preferences.soundDeviceId)));
    }

    void apply() {
        const Preferences before =
            std::exchange(m_preferences, {static_cast<ThemeMode>(m_theme->currentIndex()),
                                          m_language->currentData().toString(), m_device->currentData().toString()});
        m_preferences.save();
        if (m_preferences.themeMode != before.themeMode) {
            applyTheme(m_preferences.themeMode);
        }
        if (m_preferences.soundDeviceId != before.soundDeviceId) {
            m_transport.setDevice(m_preferences.soundDeviceId);
        }
    }

    Transport& m_transport;
    Preferences m_preferences = Preferences::load();
    QComboBox* m_theme = new QComboBox;
    QComboBox* m_language = new QComboBox;
    QComboBox* m_device = new QComboBox;
};

} // namespace

QDialog* makeSettingsDialog(Transport& transport, QWidget* parent) {
    return new SettingsDialog(transport, parent);
}

} // namespace flamlab
