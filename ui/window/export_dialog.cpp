#include "ui/window/export_dialog.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/text/text_export.h"
#include "ui/storage/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace heldenhaus {

namespace {

QString textOf(const CharacterDocument& document, TextFormat format, Language language) {
    const Language usual = currentLanguage();
    setLanguage(language);
    QString text = exportedText(format, {{document.character(), std::make_shared<const Setting>(document.setting())}});
    setLanguage(usual);
    return text;
}

} // namespace

void copyStatBlock(const CharacterDocument& document) {
    QApplication::clipboard()->setText(textOf(document, TextFormat::Text, currentLanguage()));
}

void askToExport(const CharacterDocument& document, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    auto* format = new QComboBox;
    format->setAccessibleName(Tr::tr("Format"));
    format->addItems({Tr::tr("Stat block as text"), Tr::tr("Stat block as Markdown"), Tr::tr("Sheet as HTML"),
                      Tr::tr("Foundry actor")});
    auto* language = new QComboBox;
    language->setAccessibleName(Tr::tr("Language"));
    language->addItems({"English", "Deutsch"});
    language->setCurrentIndex(static_cast<int>(currentLanguage()));
    auto* preview = new QPlainTextEdit;
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setReadOnly(true);
    preview->setTabChangesFocus(true);
    const auto chosenFormat = [format] { return static_cast<TextFormat>(format->currentIndex()); };
    QString text;
    const auto show = [&] {
        text = textOf(document, chosenFormat(), static_cast<Language>(language->currentIndex()));
        preview->setPlainText(text);
    };
    for (const QComboBox* box : {format, language}) {
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, show);
    }
    show();
    QPushButton* copy = button(Tr::tr("Copy"), [&] {
        QApplication::clipboard()->setText(text);
        dialog.accept();
    });
    QPushButton* save = primaryButton(Tr::tr("Save…"), [&] {
        const QString suffix = suffixOf(chosenFormat());
        const QString path =
            askSavePath(&dialog, dialog.windowTitle(),
                        Preferences().lastFolder() + u'/' + asFileName(document.title()) + u'.' + suffix,
                        format->currentText() + " (*." + suffix + u')');
        if (const auto saved = path.isEmpty() ? FileResult<>() : writeFile(path, text.toUtf8()); !saved) {
            showFailure(&dialog, saved.error());
        } else if (!path.isEmpty()) {
            dialog.accept();
        }
    });
    setPaddedLayout(&dialog, vbox({hbox({format, language, {}}),
                                   {preview, 1},
                                   hbox({{}, button(Tr::tr("Cancel"), [&] { dialog.reject(); }), copy, save})}));
    dialog.resize(760, 520);
    dialog.exec();
}

} // namespace heldenhaus
