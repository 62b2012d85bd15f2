#pragma once

#include "ui/storage/file_io.h"

#include <QImage>

namespace heldenhaus {

/// Reads a picture, turns it upright and shrinks it to what a printed sheet needs.
FileResult<Portrait> loadPortrait(const QString& path);

/// Null if there is no portrait, or if it is damaged.
QImage portraitImage(const Portrait& portrait);

bool isPictureFile(const QString& path);

} // namespace heldenhaus
