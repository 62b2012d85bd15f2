#include "ui/window/export_dialog.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/export_formats.h"
#include "ui/storage/layout_store.h"
#include "ui/storage/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>

namespace heldenhaus {

void copyStatBlock(const CharacterDocument& document) {
    QApplication::clipboard()->setText(
        exportFormat("text").text({.subjects = {document.exported()}}, currentLanguage()));
}

void askToExport(const CharacterDocument& document, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    auto* format = new QComboBox;
    format->setAccessibleName(Tr::tr("Format"));
    std::vector<ExportFormat> formats = exportFormats();
    std::erase_if(formats,
                  [](const ExportFormat& each) { return !each.isText() || each.contents == Contents::OneCampaign; });
    for (const ExportFormat& each : formats) {
        format->addItem(each.title);
    }
    auto* language = new QComboBox;
    language->setAccessibleName(Tr::tr("Language"));
    language->addItems({"English", "Deutsch"});
    language->setCurrentIndex(static_cast<int>(currentLanguage()));
    auto* preview = new QPlainTextEdit;
    preview->setAccessibleName(Tr::tr("Preview"));
    preview->setReadOnly(true);
    preview->setTabChangesFocus(true);
    const auto chosenFormat = [&] { return formats.at(static_cast<std::size_t>(format->currentIndex())); };
    QString text;
    const auto show = [&] {
        text = chosenFormat().text({.subjects = {document.exported()}, .layout = chosenLayout().layout},
                                   static_cast<Language>(language->currentIndex()));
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
        const QString suffix = chosenFormat().suffix;
        const QString path =
            askSavePath(&dialog, dialog.windowTitle(),
                        Preferences().lastFolder() + u'/' + asFileName(document.title()) + u'.' + suffix,
                        format->currentText() + " (*." + suffix + u')');
        if (const auto saved = path.isEmpty() ? FileResult<>() : writeExport(path, text.toUtf8()); !saved) {
            showFailure(&dialog, saved.error());
        } else if (!path.isEmpty()) {
            dialog.accept();
        }
    });
    setPaddedLayout(&dialog, vbox({hbox({format, language, Stretch()}), growing(preview),
                                   hbox({Stretch(), button(Tr::tr("Cancel"), [&] { dialog.reject(); }), copy, save})}));
    resizeWithinScreen(dialog, {760, 520});
    dialog.exec();
}

} // namespace heldenhaus
