#pragma once

#include "core/files/rule_fields.h"
#include "core/setting/entry.h"

namespace heldenhaus::json {

// The keys that entries of every kind have.

void fields(auto& io, Is<BookPage> auto& place) {
    io.required("book", place.book);
    io.bounded("page", place.page, {0, 100'000});
}

/// An entry without an id gets the one that belongs to its name.
template <class Key> void idField(ObjectReader& io, Key& id, const Text& name) {
    io.optional("id", id);
    if (id.empty()) {
        id = Key(slug(name.in(Language::English)));
    }
    if (id.empty()) {
        io.required("id", id);
    }
}

void idAndName(ObjectReader& io, auto& named) {
    io.required("name", named.name);
    idField(io, named.id, named.name);
}

void idAndName(ObjectWriter& io, const auto& named) {
    io.required("id", named.id);
    io.required("name", named.name);
}

void entryFields(auto& io, auto& entry) {
    idAndName(io, entry);
    io.optional("summary", entry.summary);
    io.optional("aliases", entry.aliases);
    io.optional("printed_in", entry.printedIn);
    io.optional("eras", entry.eras);
    io.optional("custom", entry.custom);
    io.optional("left_behind", entry.leftBehind);
}

} // namespace heldenhaus::json
