#include "core/methods/method.h"

#include "core/methods/bundled/bundled_method.h"
#include "core/methods/cnn/cnn_method.h"
#include "core/methods/pvt/pvt_method.h"

#include <array>

namespace flamlab {

std::span<const Method* const> methods() {
    static constexpr std::array all{&cnnMethod, &pvtMethod, &bundledMethod};
    return all;
}

const Method* findMethod(const QString& name) {
    const auto found = std::ranges::find(methods(), name, [](const Method* method) { return QString(method->name); });
    return found == methods().end() ? nullptr : *found;
}

QJsonObject Method::defaultSettings() const {
    SettingTable table({});
    declareSettings(table);
    return table.toJson().value("settings").toObject();
}

} // namespace flamlab
