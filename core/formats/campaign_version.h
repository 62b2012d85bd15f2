#pragma once

#include "core/formats/read_error.h"

namespace heldenhaus {

/// The version of the format that a campaign's file is written in.
ReadResult<int> readCampaignVersion(std::string_view bytes);

} // namespace heldenhaus
