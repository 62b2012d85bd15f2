#pragma once

#include "core/setting/effect.h"

namespace heldenhaus {

KEYED_ENUM(KeepsakeKind, (Item, "item"), (Contact, "contact"), (Injury, "injury"), (Hindrance, "hindrance"),
           (Cash, "cash"));

/// What an outcome leaves on a hero's sheet.
struct Keepsake {
    KeepsakeKind kind = KeepsakeKind::Item;
    /// Of a hindrance, or of an item that the hero's rules have.
    std::string id;
    Text name;
    Text text;
    Effects effects;
    Money cash;

    bool operator==(const Keepsake&) const = default;
};

} // namespace heldenhaus
