#include "ui/storage/code_pages.h"

#include <QHash>
#include <QRegularExpression>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace heldenhaus {

#ifdef Q_OS_WIN

std::optional<QString> decodedByWindows(const QByteArray& name, QByteArrayView bytes) {
    static const QHash<QString, UINT> named{
        {"macintosh", 10000}, {"koi8-r", 20866},  {"koi8-u", 21866}, {"shift_jis", 932}, {"gbk", 936},
        {"gb2312", 936},      {"gb18030", 54936}, {"big5", 950},     {"euc-kr", 949},    {"us-ascii", 20127}};
    static const QRegularExpression numbered(R"(^(?:windows-|cp|ibm|(iso-8859-))(\d+)$)");
    constexpr UINT beforeIso8859 = 28590;
    const QString key = QString::fromLatin1(name).toLower();
    const QRegularExpressionMatch match = numbered.match(key);
    const UINT page = named.value(key, match.captured(2).toUInt() + (match.hasCaptured(1) ? beforeIso8859 : 0));
    if (page == 0 || IsValidCodePage(page) == FALSE) {
        return std::nullopt;
    }
    std::wstring text(static_cast<std::size_t>(bytes.size()), L'\0');
    const int length = static_cast<int>(bytes.size());
    text.resize(static_cast<std::size_t>(
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), length, text.data(), length)));
    return text.empty() && length > 0 ? std::nullopt : std::optional(QString::fromStdWString(text));
}

#else

std::optional<QString> decodedByWindows(const QByteArray& /*name*/, QByteArrayView /*bytes*/) { return std::nullopt; }

#endif

} // namespace heldenhaus
