#pragma once

#include "ui/characters/pages/editor_page.h"

namespace heldenhaus {

class PortraitView;

class ProfilePage : public EditorPage {
public:
    explicit ProfilePage(CharacterController& controller);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeField(ProfileField field);
    void choosePortrait();

    std::map<ProfileField, QWidget*> m_fields;
    PortraitView* m_portrait;
    QPushButton* m_removePortrait;
    QLineEdit* m_tags;
};

/// Gives the character the picture in that file, or says why it cannot.
void setPortraitFrom(const QString& path, CharacterController& controller, QWidget* parent);

} // namespace heldenhaus
