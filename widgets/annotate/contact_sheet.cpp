#include "widgets/annotate/contact_sheet.h"

#include "core/labels/class_map.h"
#include "models/annotate/editor.h"
#include "models/annotate/reviewer.h"
#include "models/session.h"
#include "models/time_axis.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/sound_tracks.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPointer>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace flamlab {

namespace {

constexpr QSize cardSize(76, 92);
constexpr double beforeSeconds = 0.05;
constexpr double afterSeconds = 0.13;
constexpr int rankDelayMs = 400;
constexpr int idRole = Qt::UserRole;

/// A hit's spectrogram over its waveform and time, with a line where its label is.
class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const Editor& editor, QObject* parent) : QStyledItemDelegate(parent), m_editor(editor) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Hit* hit = m_editor.document().find(index.data(idRole).toUInt());
        const RecordingPtr recording = m_editor.session().recording();
        if (hit == nullptr || !recording) {
            return;
        }
        const QRect card = option.rect.adjusted(3, 3, -3, -3);
        const QRect picture(card.topLeft(), QSize(card.width(), 50));
        const QRect wave(picture.left(), picture.bottom() + 1, card.width(), 21);
        const TimeSpan span{hit->seconds - beforeSeconds, hit->seconds + afterSeconds};
        painter->save();
        painter->fillRect(card, theme().panel);
        painter->drawImage(picture, renderMcms(*recording, span, picture.size() * painter->device()->devicePixelRatio(),
                                               McmsView::Short, 0.5, recording->mcmsPeak()));
        const std::vector<WaveColumn> columns = recording->waveColumns(span, wave.width());
        float peak = 1e-6F;
        for (const WaveColumn& column : columns) {
            peak = std::max({peak, column.maximum, -column.minimum});
        }
        const double gain = wave.height() / (2 * peak);
        for (int x = 0; x < std::ssize(columns); ++x) {
            painter->fillRect(QRectF(wave.left() + x, QRectF(wave).center().y() - gain * columns[x].maximum, 1,
                                     std::max(gain * (columns[x].maximum - columns[x].minimum), 1.0)),
                              theme().waveform);
        }
        const int labelX = card.left() + qRound(card.width() * beforeSeconds / span.seconds());
        painter->fillRect(labelX, picture.top(), 1, picture.height(), withAlpha(Qt::white, 0.45));
        painter->fillRect(labelX, wave.top(), 1, wave.height(), theme().text);

        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRect caption(wave.bottomLeft() + QPoint(0, 1), card.bottomRight());
        if (selected) {
            painter->fillRect(caption, theme().accent);
            painter->setPen(QPen(theme().accent, 2));
            painter->drawRect(card);
        }
        painter->setFont(themeFont(TextRole::Caption));
        painter->setPen(selected ? theme().textOnAccent : theme().mutedText);
        painter->drawText(caption, Qt::AlignCenter, index.data().toString());
        painter->restore();
    }

private:
    const Editor& m_editor;
};

/// Here the left and right arrows go from picture to picture, instead of moving the playhead.
class CardView : public QListView {
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            event->setAccepted((key->key() == Qt::Key_Left || key->key() == Qt::Key_Right) &&
                               !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier));
            return true;
        }
        return QListView::event(event);
    }

    void keyboardSearch(const QString& /*search*/) override {}
};

} // namespace

class ContactSheet::Model : public QAbstractListModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    [[nodiscard]] const OnsetIds& ids() const { return m_ids; }
    void setIds(OnsetIds ids) {
        beginResetModel();
        m_ids = std::move(ids);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Hit* hit = index.isValid() ? m_document.find(m_ids[index.row()]) : nullptr;
        if (hit != nullptr && role == Qt::DisplayRole) {
            return formatTime(hit->seconds, 2);
        }
        return hit != nullptr && role == idRole ? hit->id : QVariant();
    }

private:
    const Document& m_document;
    OnsetIds m_ids;
};

ContactSheet::ContactSheet(Editor& editor, Reviewer& reviewer, QWidget* parent)
    : QWidget(parent), m_editor(editor), m_reviewer(reviewer), m_model(new Model(editor.document(), this)),
      m_drums(new QComboBox), m_hint(makeLabel({}, TextRole::Muted)), m_view(new CardView) {
    makePanel(this);
    m_drums->setAccessibleName(tr("Drum of the contact sheet"));
    m_drums->setFocusPolicy(Qt::TabFocus);
    m_drums->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->setAccessibleName(tr("Contact sheet"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CardDelegate(editor, this));
    m_view->setFlow(QListView::LeftToRight);
    m_view->setWrapping(true);
    m_view->setResizeMode(QListView::Adjust);
    m_view->setUniformItemSizes(true);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setMinimumHeight(cardSize.height() + 2);
    setFocusProxy(m_view);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(10, 4, 6, 4);
    heading->setSpacing(8);
    heading->addWidget(m_drums);
    heading->addWidget(m_hint, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_view, 1);

    m_rankTimer.setSingleShot(true);
    connect(&m_rankTimer, &QTimer::timeout, this, &ContactSheet::rank);
    connect(m_drums, &QComboBox::activated, this, &ContactSheet::rank);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ContactSheet::takeSelection);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { emit menuRequested(m_view->viewport()->mapToGlobal(position)); });
    connect(m_view, &QListView::doubleClicked, &editor, &Editor::hear);
    connect(&editor.document(), &Document::changed, this, [this](Document::Parts parts) {
        if (parts.testFlag(Document::ResetPart)) {
            m_model->setIds({});
        }
        if (!isVisible()) {
            return;
        }
        if (parts.testFlag(Document::ClassesPart)) {
            listDrums();
        }
        if (parts.testFlag(Document::OnsetsPart)) {
            m_view->viewport()->update();
            m_rankTimer.start(rankDelayMs);
        }
        showSelection();
    });
}

void ContactSheet::addControl(QWidget* control) {
    layout()->itemAt(0)->layout()->addWidget(control);
}

const OnsetIds& ContactSheet::ids() const {
    return m_model->ids();
}

void ContactSheet::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_drums->clear();
    listDrums();
    rank();
}

void ContactSheet::listDrums() {
    const QString chosen = m_drums->count() > 0 ? m_drums->currentData().toString() : m_editor.currentDrum();
    m_drums->clear();
    for (const QString& drum : m_editor.document().drums()) {
        m_drums->addItem(drumIcon(drum), drumDisplayName(drum), drum);
    }
    m_drums->setCurrentIndex(std::max(m_drums->findData(chosen), 0));
}

void ContactSheet::rank() {
    m_reviewer.rankHits(m_drums->currentData().toString(), [self = QPointer(this)](OnsetIds ids) {
        if (!self) {
            return;
        }
        self->m_hint->setText(ids.empty() ? tr("This drum has no hits. Choose another.")
                                          : tr("%n hit(s), oddest first. Click to hear; select several to relabel.",
                                               nullptr, static_cast<int>(ids.size())));
        // A nudged picture stays where the user is looking.
        const auto sorted = [](OnsetIds some) {
            std::ranges::sort(some);
            return some;
        };
        if (sorted(ids) != sorted(self->ids())) {
            const int row = self->m_view->currentIndex().row();
            self->m_model->setIds(std::move(ids));
            // The keys go on from the same place, after the picture there was relabelled or deleted.
            self->m_view->selectionModel()->setCurrentIndex(self->m_model->index(row - 1),
                                                            QItemSelectionModel::NoUpdate);
            self->showSelection();
        }
    });
}

void ContactSheet::showSelection() {
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection selection;
    for (int row = 0, first = 0; row <= std::ssize(ids()); ++row) {
        if (row == std::ssize(ids()) || !m_editor.document().isSelected(ids()[row])) {
            if (first < row) {
                selection.select(m_model->index(first), m_model->index(row - 1));
            }
            first = row + 1;
        }
    }
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void ContactSheet::takeSelection() {
    if (m_syncing) {
        return;
    }
    const QScopedValueRollback syncing(m_syncing, true);
    OnsetIds selected;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes()) {
        selected.push_back(ids()[index.row()]);
    }
    if (selected.size() == 1) {
        m_editor.visitHit(selected.front());
    } else {
        m_editor.document().select(std::move(selected));
    }
}

} // namespace flamlab
