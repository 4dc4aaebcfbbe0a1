#pragma once

#include "core/review/doubts.h"
#include "models/annotate/document.h"

#include <QAbstractTableModel>

namespace flamlab {

/// A change to the labels that a person is asked to decide on.
struct Proposal {
    Doubt doubt;
    /// The onset concerned; zero for Fix::Add.
    OnsetId id = 0;
    QString reason;
    /// For a difference, the other annotator's hit, if they have one.
    std::optional<Onset> theirs;
};

/// Proposals to step through. One is listed for as long as it fits the document, so an edit that settles it takes it
/// off the list, and undoing that brings it back.
class FixQueue : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, ProposalColumn, StrengthColumn };
    /// Doubts are settled by dismissing or checking them too. Differences last until the labels agree, or ours are
    /// kept.
    enum class Kind { Doubts, Differences };

    FixQueue(Document& document, Kind kind, QObject* parent = nullptr);

    /// The current proposal stays current if it is among them.
    void setProposals(std::vector<Proposal> proposals);
    [[nodiscard]] const Proposal& at(int row) const { return m_all[m_open[row]]; }

    /// -1 while no listed proposal is current.
    [[nodiscard]] int currentRow() const;
    [[nodiscard]] const Proposal* current() const;
    void setCurrentRow(int row);
    /// No proposal is current, but `advance` goes on from the same place.
    void leave();
    /// Goes round at the ends.
    void advance(int direction);

    /// Each decides on the current proposal, in one undoable step, and advances.
    void accept();
    void reject();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void currentChanged();
    /// The user has come to a proposal, which should be shown and played.
    void arrived(const flamlab::Proposal& proposal);

private:
    void dismiss(const Proposal& proposal);
    void keepOurs(const Proposal& proposal);
    [[nodiscard]] std::vector<int> listOpen() const;

    Document& m_document;
    Kind m_kind;
    std::vector<Proposal> m_all;
    /// Rising indices into m_all.
    std::vector<int> m_open;
    int m_place = -1;
    bool m_atPlace = false;
};

/// What the person has decided in this document.
Decisions decisionsOf(const Document& document);

} // namespace flamlab
