#pragma once

#include "core/fight/fight_rules.h"

namespace heldenhaus {

const FightRules& builtInFightRules();

}
