#pragma once

#include "core/base/read_error.h"
