/* The templates for a new brick level. */
#pragma once

#include "core/level/level-type.h"

enum
{
  BRICKS_TEMPLATE_RAINBOW,
  BRICKS_TEMPLATE_EMPTY,
  BRICKS_N_TEMPLATES
};

extern const MeiroTemplate bricks_templates[BRICKS_N_TEMPLATES];
