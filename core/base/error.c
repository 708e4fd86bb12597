#include "core/base/error.h"

G_DEFINE_QUARK (meiro - error - quark, meiro_error)
