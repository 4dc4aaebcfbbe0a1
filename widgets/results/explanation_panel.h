#pragma once

#include <QWidget>

namespace flamlab {

class Inspector;

/// Why the network judged the inspector's hit as it did: in words, and as the part of the spectrogram that it relied
/// on.
class ExplanationPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationPanel(Inspector& inspector, QWidget* parent = nullptr);
};

} // namespace flamlab
