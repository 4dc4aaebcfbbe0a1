#pragma once

#include "core/labels/drums.h"
