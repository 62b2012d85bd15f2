#include "tests/core/support/settings.h"

#include "core/bundled/bundled.h"

#include <QFile>

#include <stdexcept>

namespace heldenhaus::tests {

const Setting& builtIn(const std::string& id) { return *builtInLibrary().find(SettingId(id)); }

std::string homeFile(const std::string& members) {
    return R"({"format": "heldenhaus-setting", "version": 1, "name": "Home", "extends": "heldenhaus", )" + members +
           "}";
}

SettingSource homeSource(const std::string& members) {
    auto source = readSetting(homeFile(members));
    if (!source) {
        throw std::invalid_argument("unreadable setting at " + source.error().place + ": " + source.error().found);
    }
    return *std::move(source);
}

Setting homeSetting(const std::string& members) { return extended(builtIn("heldenhaus"), homeSource(members)); }

std::string sample(const QString& name) {
    QFile file(SOURCE_FOLDER "/tests/samples/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace heldenhaus::tests
