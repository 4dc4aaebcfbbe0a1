#pragma once

#include "models/annotate/document.h"

namespace flamlab {

// What a person can do to a document. Each function is one undoable step. An onset that a person adds, accepts or
// changes by hand becomes Checked.

/// Two hits of one drum that are closer than this are the same hit.
inline constexpr double sameHitSeconds = 0.002;

/// Gives a hit the class that a person chose. An articulation of another drum goes.
void setDrumByHand(Hit& hit, const QString& drum);

/// Adds and selects an onset. One that is there already is accepted instead.
void addOnset(Document& document, double seconds, const QString& drum);
/// Removing the last label starts the recording afresh, rather than saying that it has no drums.
void removeSelection(Document& document);
/// Makes labels of the predictions among these, and vouches for the others.
void acceptOnsets(Document& document, const OnsetIds& ids);
/// One that would double a label of that drum is removed instead.
void relabelOnsets(Document& document, const OnsetIds& ids, const QString& drum);
/// Of those hits that are in the articulation's class.
void setArticulation(Document& document, const OnsetIds& ids, Articulation articulation);
void setVelocity(Document& document, const OnsetIds& ids, int velocity);

/// Puts `originals` later by `seconds` and lower by `lanes`, both limited so that the group keeps its shape inside
/// the recording. Returns false, and moves none, if one would double a label that stays.
bool moveOnsets(Document& document, std::vector<Hit> originals, double seconds, int lanes, double durationSeconds,
                int mergeKey = 0);
/// Gives each hit its new time. Left alone are those that have changed since they were listed, and those that would
/// double a label, as the two strokes of a flam would.
void snapOnsets(Document& document, const QString& text, const std::vector<Hit>& hits, std::span<const double> seconds);
/// Corrects the time of every label, keeping its provenance.
/// Returns the number that fell before the start, and were removed.
int retimeLabels(Document& document, const QString& text, const std::function<double(double seconds)>& corrected);
/// A sentence on that number; empty for none.
QString describeDropped(int labels);

/// Adds and selects copies that are later by `seconds`, except where the hit exists or the recording has ended.
void pasteOnsets(Document& document, const QString& text, Onsets onsets, double seconds, double durationSeconds);
/// How far a repeat of the selection belongs: whole beats, or bars once it is longer than half of one, on a grid;
/// otherwise its length plus its usual gap. 0 if that cannot be told.
double repeatSeconds(const Document& document);

/// What vouching does with a draft's predictions. Suggestions always go.
enum class Draft { Accept, Drop };
/// Vouches for a passage. Returns how many predictions became labels, whether they were shown or not.
int markChecked(Document& document, TimeSpan span, Draft draft = Draft::Accept);
void markUnchecked(Document& document, TimeSpan span);
/// Checks the whole recording and marks it as finished.
void markDone(Document& document, double durationSeconds, Draft draft = Draft::Accept);
double checkedSeconds(const std::vector<TimeSpan>& checkedSpans, double durationSeconds);

/// Replaces the labels and the time that they cover, or adds those that are new. Predictions stay predictions.
void importAnnotation(Document& document, const Annotation& imported, bool replace);
/// Changes the map and moves the onsets to their new classes.
void changeClassMap(Document& document, const ClassMap& classMap);

/// The hit after (+1) or before (-1) the selection, or the cursor where that is elsewhere; null at the end. An empty
/// `drum` means any. Simultaneous hits are visited one by one.
const Hit* neighbourHit(const Document& document, double cursorSeconds, int direction, const QString& drum = {});
/// The hits of these drums in the span.
/// Suggestions count only where there is nothing else, since editing a selection would accept them.
OnsetIds hitsOf(const Document& document, TimeSpan span, const QStringList& drums);

} // namespace flamlab
