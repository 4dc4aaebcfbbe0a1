#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "core/audio/output.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "models/annotate/document_store.h"
#include "models/hearing.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QImageWriter>
#include <QTimer>
#include <clocale>
#include <iostream>

namespace flamlab {
namespace {

void printError(const QString& message) {
    std::cerr << "flamlab: " << message.toStdString() << '\n';
}

void savePicture(QWidget& window, const QString& path) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    writeFile(path, [&](QIODevice& file) {
        QImageWriter writer(&file, "png");
        writer.setQuality(80); // Light compression, which is several times as fast.
        if (!writer.write(window.grab().toImage())) {
            throw Error(path, writer.errorString());
        }
    });
}

/// Saves the window as soon as all that it was asked to open is drawn, and ends the program.
void takeScreenshot(MainWindow& window, Session& session, const QString& path, const QStringList& inputs) {
    session.hearing().disable();
    window.resize(MainWindow::usualSize);
    auto* watch = new QTimer(&window);
    const auto failed = std::make_shared<bool>(false);
    QObject::connect(&session, &Session::reported, watch, [failed](Severity severity, const QString& message) {
        if (severity == Severity::Failure) {
            printError(message);
            *failed = true;
        }
    });
    watch->callOnTimeout([&window, &session, path, inputs, failed] {
        const Jobs& jobs = session.jobs();
        if (session.recording() ? jobs.isBusy(JobPriority::Interactive) || session.documentStore().isLoading()
                                : !jobs.isIdle()) {
            return;
        }
        try {
            for (const QString& input : inputs) {
                requireDifferentFiles(input, path);
            }
            savePicture(window, path);
        } catch (const Error& error) {
            printError(error.message());
            *failed = true;
        }
        std::_Exit(*failed ? EXIT_FAILURE : EXIT_SUCCESS); // Nothing was edited, so nothing is worth winding down.
    });
    watch->start(2);
}

/// Help and the version need no display.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    for (const std::string_view word : std::span(argv, argc)) {
        if (word == "--help" || word == "-h" || word == "--version" || word == "-v") {
            return std::make_unique<QCoreApplication>(argc, argv);
        }
    }
    return std::make_unique<QApplication>(argc, argv);
}

int run() {
    const Preferences preferences = Preferences::load();
    useLanguage(preferences.language);

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Flamlab: see, hear, correct and learn from the drums in a recording."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption screenshot("screenshot",
                                        Text::tr("Saves a picture of the window once it is drawn, and exits."), "PNG");
    parser.addOption(screenshot);
    parser.addPositionalArgument("FILE|FOLDER", Text::tr("A recording, a folder of them, labels or a model."),
                                 "[FILE|FOLDER]");
    parser.process(*QCoreApplication::instance());

    applyTheme(preferences.themeMode);
    Session session(makeSystemOutput());
    MainWindow window(session);
    if (parser.isSet(screenshot)) {
        takeScreenshot(window, session, parser.value(screenshot), parser.positionalArguments());
    }
    window.openPaths(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace flamlab

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Flamlab");
    QCoreApplication::setApplicationName("Flamlab");
    QCoreApplication::setApplicationVersion(FLAMLAB_VERSION);
    QGuiApplication::setDesktopFileName("flamlab");
    const std::unique_ptr<QCoreApplication> application = flamlab::makeApplication(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt adopted the system's locale, which would change how C libraries read numbers.
    return flamlab::run();
}
