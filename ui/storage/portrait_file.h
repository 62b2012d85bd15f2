#pragma once

#include "ui/storage/file_io.h"

#include <QImage>

namespace heldenhaus {

/// Reads a picture, turns it upright and shrinks it to what a printed sheet needs. One with too many pixels is refused
/// before it is decoded.
FileResult<Portrait> loadPortrait(const QString& path);

/// Null if there is no portrait, or if it is damaged.
QImage portraitImage(const Portrait& portrait);

bool isPictureFile(const QString& path);
/// "*.png" and the like, for the formats that can be read here.
QStringList picturePatterns();

} // namespace heldenhaus
