/* The templates for a new Fuse stage. */
#pragma once

#include "core/level/level.h"

enum
{
  FUSE_TEMPLATE_SLALOM,
  FUSE_TEMPLATE_DAMS,
  FUSE_TEMPLATE_BARE,
  FUSE_N_TEMPLATES
};

extern const MeiroTemplate fuse_templates[FUSE_N_TEMPLATES];
