#pragma once

#include "core/library/library.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

/// A campaign and the owner of one of its houses.
struct Accounts {
    Campaign campaign;
    Character owner;
};

/// Moves money from the owner's purse into the house's treasury, or back if it is negative.
FileResult<Accounts> transferred(const Accounts& before, const House& house, Money amount, const Library& library);

/// Writes what `transferred` gave. Afterwards, even after a crash, both files open with the transfer or neither does.
/// A failure means neither.
FileResult<> saveTransfer(const Accounts& after, const QString& campaignPath, const QString& ownerPath);

} // namespace heldenhaus
