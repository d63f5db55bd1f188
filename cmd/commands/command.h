/* What every command is written with. */
#pragma once

#include "cmd/line/settings.h"
#include "cmd/operands/intake.h"
#include "cmd/output/output.h"
