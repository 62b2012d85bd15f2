#include "ui/window/encoding_dialog.h"

#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/import_files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace heldenhaus {
namespace {

QComboBox* encodingBox() {
    const QString western = Tr::tr("Western European");
    const QString central = Tr::tr("Central European");
    const QString cyrillic = Tr::tr("Cyrillic");
    const QString chinese = Tr::tr("Chinese");
    const std::vector<std::pair<QByteArray, QString>> encodings{{"windows-1252", western},
                                                                {"ISO-8859-15", western},
                                                                {"macintosh", western},
                                                                {"IBM850", western},
                                                                {"windows-1250", central},
                                                                {"ISO-8859-2", central},
                                                                {"windows-1257", Tr::tr("Baltic")},
                                                                {"windows-1251", cyrillic},
                                                                {"KOI8-R", cyrillic},
                                                                {"windows-1253", Tr::tr("Greek")},
                                                                {"windows-1254", Tr::tr("Turkish")},
                                                                {"windows-1255", Tr::tr("Hebrew")},
                                                                {"windows-1256", Tr::tr("Arabic")},
                                                                {"Shift_JIS", Tr::tr("Japanese")},
                                                                {"GB18030", chinese},
                                                                {"Big5", chinese},
                                                                {"EUC-KR", Tr::tr("Korean")},
                                                                {"UTF-16LE", "Unicode"},
                                                                {"UTF-16BE", "Unicode"}};
    QComboBox* box = comboBox(Tr::tr("Encoding"));
    for (const auto& [name, script] : encodings) {
        if (Encoding{name}.isKnown()) {
            box->addItem(withDetail(script, QString::fromLatin1(name)), name);
        }
    }
    return box;
}

/// Encodings differ only beyond ASCII, so this shows the places with such letters, or else the start.
QString tellingLinesOf(const QString& text) {
    constexpr qsizetype mostLines = 100;
    constexpr qsizetype reach = 60;
    QStringList lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        const qsizetype place =
            std::ranges::find_if(line, [](QChar letter) { return letter.unicode() > 0x7F; }) - line.begin();
        if (place < line.size() && lines.size() < mostLines) {
            lines << line.mid(std::max<qsizetype>(place - reach, 0), 3 * reach).trimmed().toString();
        }
    }
    return lines.isEmpty() ? text.left(mostLines * reach) : lines.join(u'\n');
}

struct EncodingChoice {
    Encoding encoding;
    bool isForAll = false;
};

std::optional<EncodingChoice> askForEncoding(const QString& path, int others, QWidget* parent) {
    const std::string bytes = readFile(path).value_or("");
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Encoding"));
    QLabel* cause =
        plainLabel(aboutFile(path, Tr::tr("This is not text in UTF-8, nor in UTF-16 with a byte order mark.")) + u' ' +
                   Tr::tr("Choose the encoding in which all letters look right."));
    QComboBox* box = encodingBox();
    QPlainTextEdit* preview = readingPane(Tr::tr("Preview"));
    auto* forAll = new QCheckBox(Tr::tr("Also for the %n other file(s) that need(s) one", nullptr, others));
    QPushButton* open = primaryButton(Tr::tr("Open"), [&] { dialog.accept(); });
    const auto chosen = [&] { return Encoding{box->currentData().toByteArray()}; };
    const auto show = [&] {
        const std::optional<std::string> text = decodedText(bytes, chosen());
        preview->setPlainText(text ? tellingLinesOf(toQString(*text))
                                   : Tr::tr("This is not text in %1.").arg(QString::fromLatin1(chosen().name)));
        open->setEnabled(text.has_value());
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, show);
    setPaddedLayout(&dialog,
                    vbox({cause, hbox({box, Stretch()}), growing(preview),
                          hbox({forAll, Stretch(), button(Tr::tr("Cancel"), [&] { dialog.reject(); }), open})}));
    forAll->setVisible(others > 0);
    show();
    resizeWithinScreen(dialog, {680, 440});
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return EncodingChoice{.encoding = chosen(), .isForAll = forAll->isChecked()};
}

} // namespace

QHash<QString, Encoding> askForEncodings(QStringList paths, QWidget* parent) {
    paths.removeIf([](const QString& path) { return !needsEncoding(path); });
    QHash<QString, Encoding> encodings;
    std::optional<EncodingChoice> choice;
    while (!paths.isEmpty()) {
        const QString path = paths.takeFirst();
        if (!choice || !choice->isForAll) {
            choice = askForEncoding(path, static_cast<int>(paths.size()), parent);
        }
        if (!choice) {
            break;
        }
        encodings.insert(path, choice->encoding);
    }
    return encodings;
}

} // namespace heldenhaus
