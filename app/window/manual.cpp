#include "app/window/actions.h"
#include "app/window/dialogs.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace flamlab {
namespace {

/// Shows Markdown pages, with the spacing and the links to headings that Qt's reader leaves out.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
            dress();
            if (url.hasFragment()) {
                scrollToAnchor(url.fragment());
            }
        });
    }

private:
    void dress() {
        QTextCursor edit(document());
        edit.beginEditBlock();
        document()->setDocumentMargin(20);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) {
                dressHeading(block);
            } else if (QTextCursor cursor(block); cursor.currentTable() == nullptr && block.textList() == nullptr &&
                                                  !block.blockFormat().nonBreakableLines()) {
                QTextBlockFormat spacing;
                spacing.setBottomMargin(8);
                cursor.mergeBlockFormat(spacing);
            }
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorder(1);
                format.setBorderCollapse(true);
                format.setBorderBrush(theme().border);
                format.setCellPadding(5);
                format.setTopMargin(6);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        edit.endEditBlock();
    }

    static void dressHeading(const QTextBlock& block) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing;
        spacing.setTopMargin(18);
        spacing.setBottomMargin(6);
        cursor.mergeBlockFormat(spacing);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-')});
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

class Manual : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(flamlab::Manual)

public:
    Manual(const QString& page, QWidget* parent) : QDialog(parent) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Manual"));
        resize(860, 660);
        auto* browser = new ManualBrowser;
        browser->setAccessibleName(windowTitle());
        browser->setOpenExternalLinks(true);

        auto* back = new QAction(icon(Icon::Previous), tr("Previous page"), this);
        back->setEnabled(false);
        connect(back, &QAction::triggered, browser, &QTextBrowser::backward);
        connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);

        auto* pages = new QComboBox;
        pages->setAccessibleName(tr("Page"));
        pages->setMaxVisibleItems(20);
        for (const QFileInfo& file : QDir(":/docs").entryInfoList({"*.md"}, QDir::Files)) {
            if (QFile text(file.filePath()); text.open(QIODevice::ReadOnly)) {
                pages->addItem(QString::fromUtf8(text.readLine()).mid(2).trimmed(), QUrl("qrc" + file.filePath()));
            }
        }
        pages->model()->sort(0);
        connect(pages, &QComboBox::activated, browser, [=] { browser->setSource(pages->currentData().toUrl()); });
        connect(browser, &QTextBrowser::sourceChanged, pages, [pages](const QUrl& url) {
            pages->setCurrentIndex(pages->findData(url.adjusted(QUrl::RemoveFragment)));
        });

        auto* row = new QHBoxLayout;
        row->addWidget(makeToolButton(back));
        row->addWidget(pages);
        row->addStretch();
        auto* column = new QVBoxLayout(this);
        column->addLayout(row);
        column->addWidget(browser);
        // Once it has its size, or a heading would not stay at the top.
        QMetaObject::invokeMethod(
            browser, [browser, page] { browser->setSource(QUrl("qrc:/docs/" + page)); }, Qt::QueuedConnection);
        browser->setFocus();
    }
};

} // namespace

QDialog* makeManual(const QString& page, QWidget* parent) {
    return new Manual(page, parent);
}

} // namespace flamlab
