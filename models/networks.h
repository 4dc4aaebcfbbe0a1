#pragma once

#include <QObject>
#include <vector>

namespace flamlab {

struct NetworkEntry {
    QString name;
    /// Of its .safetensors file.
    QString path;
};

/// The networks that the user can choose from, and the chosen one.
class Networks : public QObject {
    Q_OBJECT

public:
    explicit Networks(QObject* parent = nullptr);

    /// The bundled one first, then those that were trained or opened, which are remembered.
    [[nodiscard]] const std::vector<NetworkEntry>& entries() const { return m_entries; }
    /// Lists a file, once, and returns its index. A name that is empty or taken is made from the path.
    int add(const QString& path, const QString& name = {});
    /// -1 for none.
    [[nodiscard]] int currentIndex() const { return m_currentIndex; }
    void setCurrentIndex(int index);

signals:
    /// The entries or the current index.
    void listChanged();
    /// Another network is the chosen one, or the chosen one's file was added again and may have been trained anew.
    void chosen();
    /// The user chose the one that was chosen already.
    void chosenAgain();

private:
    void remember() const;

    std::vector<NetworkEntry> m_entries;
    int m_currentIndex = -1;
};

} // namespace flamlab
