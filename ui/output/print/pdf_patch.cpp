#include "ui/output/print/pdf_patch.h"

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFAcroFormDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace heldenhaus {
namespace {

using PdfObject = QPDFObjectHandle;

PdfObject pdfText(const std::string& text) { return PdfObject::newUnicodeString(text); }

void addBookmarks(QPDF& file, const std::vector<PagePatch>& pages) {
    PdfObject outlines = file.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
    int count = 0;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (pages[index].bookmark.empty()) {
            continue;
        }
        PdfObject item = file.makeIndirectObject(PdfObject::newDictionary(
            {{"/Title", pdfText(pages[index].bookmark)},
             {"/Parent", outlines},
             {"/Dest", PdfObject::newArray({file.getAllPages().at(index), PdfObject::newName("/Fit")})}}));
        if (count++ == 0) {
            outlines.replaceKey("/First", item);
        } else {
            item.replaceKey("/Prev", outlines.getKey("/Last"));
            outlines.getKey("/Last").replaceKey("/Next", item);
        }
        outlines.replaceKey("/Last", item);
    }
    if (count > 0) {
        outlines.replaceKey("/Count", PdfObject::newInteger(count));
        file.getRoot().replaceKey("/Outlines", outlines);
    }
}

/// A viewer fits both looks to the box.
PdfObject looksOfTick(QPDF& file) {
    const auto look = [&](const std::string& drawing) {
        PdfObject stream = PdfObject::newStream(&file, drawing);
        stream.replaceDict(PdfObject::parse("<< /Type /XObject /Subtype /Form /BBox [0 0 10 10] >>"));
        return stream;
    };
    return PdfObject::newDictionary(
        {{"/N", PdfObject::newDictionary(
                    {{"/Yes", look("1 w 1.5 1.5 m 8.5 8.5 l 1.5 8.5 m 8.5 1.5 l S")}, {"/Off", look("")}})}});
}

void addField(QPDFAcroFormDocumentHelper& form, PdfObject widget, const PatchField& field, const PdfObject& tick) {
    if (!field.text) {
        widget.replaceKey("/FT", PdfObject::newName("/Btn"));
        widget.replaceKey("/V", PdfObject::newName("/Off"));
        widget.replaceKey("/AS", PdfObject::newName("/Off"));
        widget.replaceKey("/AP", tick);
        form.addFormField(widget);
        return;
    }
    widget.replaceKey("/FT", PdfObject::newName("/Tx"));
    widget.replaceKey("/DA", PdfObject::newString("/Helv 8 Tf 0 g"));
    form.addFormField(widget);
    QPDFFormFieldObjectHelper text(widget);
    text.setV(*field.text, false);
    QPDFAnnotationObjectHelper annotation(widget);
    text.generateAppearance(annotation);
}

void addFields(QPDF& file, const std::vector<PagePatch>& pages) {
    std::optional<QPDFAcroFormDocumentHelper> form;
    PdfObject tick;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        PdfObject page = file.getAllPages().at(index);
        for (const PatchField& field : pages[index].fields) {
            if (!form) {
                file.getRoot().replaceKey("/AcroForm",
                                          file.makeIndirectObject(PdfObject::parse(
                                              "<< /Fields [] /DR << /Font << /Helv << /Type /Font /Subtype /Type1 "
                                              "/BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >> >> >>")));
                form.emplace(file);
                tick = looksOfTick(file);
            }
            const PdfObject::Rectangle paper = page.getKey("/MediaBox").getArrayAsRectangle();
            const double scale = std::min(paper.urx / pages[index].width, paper.ury / pages[index].height);
            PdfObject widget = file.makeIndirectObject(PdfObject::parse("<< /Type /Annot /Subtype /Widget /F 4 >>"));
            widget.replaceKey("/T", pdfText(field.name));
            widget.replaceKey("/P", page);
            widget.replaceKey("/Rect",
                              PdfObject::newFromRectangle({field.left * scale, paper.ury - (field.bottom * scale),
                                                           field.right * scale, paper.ury - (field.top * scale)}));
            page.getKey("/Annots").appendItem(widget);
            addField(*form, widget, field, tick);
        }
    }
}

} // namespace

std::string patchedPdf(std::string_view pdf, const std::string& language, const std::vector<PagePatch>& pages) {
    try {
        QPDF file;
        file.processMemoryFile("pages", pdf.data(), pdf.size());
        file.getRoot().replaceKey("/Lang", PdfObject::newString(language));
        addBookmarks(file, pages);
        addFields(file, pages);
        QPDFWriter writer(file);
        writer.setOutputMemory();
        writer.setDecodeLevel(qpdf_dl_none);
        writer.write();
        const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
        return {bytes->getBuffer(), bytes->getBuffer() + bytes->getSize()};
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace heldenhaus
