#include "ui/characters/pages/profile_page.h"

#include "ui/output/print/shapes.h"
#include "ui/storage/portrait_file.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>

namespace heldenhaus {

class PortraitView : public QWidget {
public:
    PortraitView() {
        setFixedSize(168, 210);
        setAccessibleName(Tr::tr("Portrait"));
    }

    void setPicture(const QImage& picture) {
        if (picture.cacheKey() != m_picture.cacheKey()) {
            m_picture = picture;
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (!m_picture.isNull()) {
            paintPortrait(painter, rect(), m_picture);
            return;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().border, 1.5, Qt::DashLine));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
        icon(Icon::Person, Tone::Muted).paint(&painter, {44, 35, 80, 80});
        painter.setPen(colours().muted);
        painter.drawText(rect().adjusted(12, 125, -12, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         Tr::tr("Drop a picture here"));
    }

private:
    QImage m_picture;
};

namespace {

SetTags tagsFrom(const QString& typed) {
    SetTags step;
    std::ranges::transform(typed.split(u','), std::back_inserter(step.tags), &QString::toStdString);
    return step;
}

} // namespace

void setPortraitFrom(const QString& path, CharacterController& controller, QWidget* parent) {
    if (const auto portrait = loadPortrait(path)) {
        controller.perform(SetPortrait{*portrait});
    } else {
        showFailure(parent, portrait.error());
    }
}

ProfilePage::ProfilePage(CharacterController& controller)
    : EditorPage(controller), m_portrait(new PortraitView),
      m_removePortrait(iconButton(Icon::Close, Tr::tr("Remove portrait"), [this] { perform(SetPortrait{}); })),
      m_tags(new QLineEdit) {
    m_tags->setAccessibleName(Tr::tr("Tags"));
    m_tags->setPlaceholderText(Tr::tr("Separated by commas"));
    m_tags->setFixedWidth(m_portrait->width());
    m_tags->installEventFilter(this);
    connect(m_tags, &QLineEdit::textEdited, this, [this](const QString& typed) { perform(tagsFrom(typed)); });
    QLayout* texts =
        vbox({hbox({growing(makeField(ProfileField::Name), 4), growing(makeField(ProfileField::Age))}),
              makeField(ProfileField::Concept), growing(makeField(ProfileField::Looks), 2),
              growing(makeField(ProfileField::Background), 3), growing(makeField(ProfileField::Notes), 3)});
    QLayout* picture =
        vbox({mutedLabel(Tr::tr("Portrait")), m_portrait,
              hbox({growing(button(Tr::tr("Choose portrait…"), [this] { choosePortrait(); })), m_removePortrait}, 4),
              mutedLabel(m_tags->accessibleName()), m_tags, Stretch()},
             4);
    setPaddedLayout(this, hbox({growing(texts), picture}, 16));
}

QLayout* ProfilePage::makeField(ProfileField field) {
    const auto typed = [this, field](const QString& text) {
        // A text that is refused must not stay in view as if it were kept.
        if (!controller().perform(SetProfile{{{field, text.toStdString()}}})) {
            QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
        }
    };
    QWidget*& widget = m_fields[field];
    if (field < ProfileField::Looks) {
        auto* line = new QLineEdit;
        connect(line, &QLineEdit::textEdited, this, typed);
        widget = line;
    } else {
        auto* area = new QPlainTextEdit;
        area->setTabChangesFocus(true);
        area->setUndoRedoEnabled(false);
        area->setMinimumHeight(40);
        connect(area, &QPlainTextEdit::textChanged, this, [area, typed] { typed(area->toPlainText()); });
        widget = area;
    }
    widget->setAccessibleName(term(field));
    widget->setAcceptDrops(false);
    widget->installEventFilter(this);
    QLabel* label = mutedLabel(term(field));
    label->setBuddy(widget);
    return vbox({label, widget}, 4);
}

bool ProfilePage::eventFilter(QObject* watched, QEvent* event) {
    // The document's undo covers typing, so the fields must not claim those keys.
    const auto* key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress
                          ? dynamic_cast<QKeyEvent*>(event)
                          : nullptr;
    return (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) ||
           EditorPage::eventFilter(watched, event);
}

void ProfilePage::choosePortrait() {
    const QString path =
        askOpenPath(this, Tr::tr("Choose a portrait"),
                    Tr::tr("Pictures") + " (" + picturePatterns().join(u' ') + ");;" + Tr::tr("All files") + " (*)");
    if (!path.isEmpty()) {
        setPortraitFrom(path, controller(), this);
    }
}

void ProfilePage::refresh() {
    for (const auto& [field, widget] : m_fields) {
        const QString text = toQString(character().profile[field]);
        const QSignalBlocker blocker(widget);
        if (auto* line = qobject_cast<QLineEdit*>(widget); line != nullptr && line->text() != text) {
            line->setText(text);
        } else if (auto* area = qobject_cast<QPlainTextEdit*>(widget); area != nullptr && area->toPlainText() != text) {
            area->setPlainText(text);
            area->moveCursor(QTextCursor::End);
        }
    }
    // What is being typed stays as it is, trailing comma and all, while it means the same tags.
    if (const auto typed = apply(character(), tagsFrom(m_tags->text()), character().rules);
        !typed || typed->profile.tags != character().profile.tags) {
        QStringList tags;
        std::ranges::transform(character().profile.tags, std::back_inserter(tags), toQString);
        m_tags->setText(joined(tags));
    }
    m_portrait->setPicture(portraitImage(character().profile.portrait));
    m_removePortrait->setEnabled(character().profile.portrait.base64 != nullptr);
}

} // namespace heldenhaus
