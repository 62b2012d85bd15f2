#include "ui/output/print/missing_fonts.h"

#include "ui/storage/system.h"
#include "ui/wording/numbers.h"

#include <QPaintEngine>
#include <QPainter>

#include <set>

namespace heldenhaus {
namespace {

/// Draws nothing, and notes the characters beyond Latin-1 that it is given. So no kind of block can be overlooked.
class LetterEngine : public QPaintEngine {
public:
    LetterEngine() : QPaintEngine(AllFeatures) {}

    [[nodiscard]] const std::set<char32_t>& letters() const { return m_letters; }

    void drawTextItem(const QPointF& /*place*/, const QTextItem& item) override { note(item.text()); }
    void note(const QString& text) {
        constexpr char32_t lastOfLatin1 = 0xFF;
        for (const char32_t letter : text.toUcs4()) {
            if (letter > lastOfLatin1) {
                m_letters.insert(letter);
            }
        }
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*place*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}
    void drawImage(const QRectF& /*place*/, const QImage& /*image*/, const QRectF& /*part*/,
                   Qt::ImageConversionFlags /*flags*/) override {}

private:
    std::set<char32_t> m_letters;
};

/// The image only answers the painter's questions about the resolution.
class LetterCanvas : public QImage {
public:
    explicit LetterCanvas(LetterEngine& engine) : QImage(1, 1, Format_RGB32), m_engine(&engine) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }

private:
    LetterEngine* m_engine;
};

bool needsGlyph(char32_t letter) {
    const bool selectsVariant = (letter >= 0xFE00 && letter <= 0xFE0F) || (letter >= 0xE0100 && letter <= 0xE01EF);
    return !selectsVariant && !QChar::isSpace(letter) && QChar::category(letter) != QChar::Other_Format;
}

bool isEastAsian(char32_t letter) {
    const QChar::Script script = QChar::script(letter);
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana ||
           script == QChar::Script_Hangul || script == QChar::Script_Bopomofo;
}

std::vector<char32_t> lettersWithoutGlyph(const PaperPages& pages) {
    LetterEngine engine;
    LetterCanvas canvas(engine);
    QPainter painter(&canvas);
    for (const PaperPage& page : pages) {
        for (const auto& [corner, block] : page.blocks) {
            if (block.text) {
                engine.note(*block.text);
            } else {
                block.draw(painter);
            }
        }
        for (const SheetField& field : page.fields()) {
            engine.note(field.text.value_or(QString()));
        }
    }
    // This asks the fonts that Qt falls back on too.
    const QFontMetricsF fonts(sheetFont(Face::Body));
    std::vector<char32_t> missing;
    std::ranges::copy_if(engine.letters(), std::back_inserter(missing),
                         [&](char32_t letter) { return needsGlyph(letter) && !fonts.inFontUcs4(letter); });
    return missing;
}

/// With its number, as the message lacks the glyph too.
QString withCodePoint(char32_t letter) {
    return withDetail(QString::fromUcs4(&letter, 1),
                      "U+" + QString::number(static_cast<uint>(letter), 16).toUpper().rightJustified(4, u'0'));
}

QString adviceOnFontsFor(const std::vector<char32_t>& missing) {
    if (isWindows || isMacOs) {
        return Tr::tr("Install a font that has them, and start Heldenhaus again.");
    }
    return std::ranges::any_of(missing, isEastAsian)
               ? Tr::tr(
                     "Install a font for Chinese, Japanese and Korean, such as the package fonts-noto-cjk, and start "
                     "Heldenhaus again.")
               : Tr::tr("Install a font that has them, such as the package fonts-symbola for emoji and symbols, "
                        "and start Heldenhaus again.");
}

} // namespace

QString missingFontWarning(const PaperPages& pages) {
    std::vector<char32_t> missing = lettersWithoutGlyph(pages);
    if (missing.empty()) {
        return {};
    }
    const QString advice = adviceOnFontsFor(missing);
    constexpr std::size_t mostNamed = 4;
    missing.resize(std::min(missing.size(), mostNamed));
    return Tr::tr("Characters that no installed font has are printed as boxes, for example %1.")
               .arg(joinedWords(missing, withCodePoint)) +
           u' ' + advice;
}

} // namespace heldenhaus
