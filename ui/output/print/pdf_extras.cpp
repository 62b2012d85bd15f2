#include "ui/output/print/pdf_extras.h"

#include "ui/output/print/pdf_patch.h"
#include "ui/wording/language.h"

#include <map>

namespace heldenhaus {

QByteArray withExtras(const QByteArray& pdf, const PaperPages& pages) {
    std::vector<PagePatch> patches;
    std::map<QString, int> namesakes;
    for (const PaperPage& page : pages) {
        patches.push_back(
            {.width = page.size.width(), .height = page.size.height(), .bookmark = page.bookmark.toStdString()});
        for (const SheetField& field : page.fields()) {
            if (!fitsInForm(field)) {
                continue;
            }
            // Fields of one name would share their value, and a full stop would make one the other's parent.
            const QString name = QString(field.name).remove(u'.');
            const auto plain = [](QString text) { return text.replace(u'−', u'-').toStdString(); };
            patches.back().fields.push_back({.name = (name + u' ' + QString::number(++namesakes[name])).toStdString(),
                                             .text = field.text.transform(plain),
                                             .left = field.box.left(),
                                             .top = field.box.top(),
                                             .right = field.box.right(),
                                             .bottom = field.box.bottom()});
        }
    }
    return QByteArray::fromStdString(patchedPdf(pdf.toStdString(), std::string(keyOf(currentLanguage())), patches));
}

} // namespace heldenhaus
