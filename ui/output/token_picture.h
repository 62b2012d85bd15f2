#pragma once

#include "core/character/character.h"

#include <QImage>

namespace heldenhaus {

/// For a virtual tabletop: the portrait or else the initials in a ring, which is golden for a Wild Card.
QImage tokenPicture(const Character& character);

QByteArray asPng(const QImage& picture);

} // namespace heldenhaus
